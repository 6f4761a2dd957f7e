//! The one damage roll, for an attack of any kind or for a Body Strike, from our card or from the sheet.

use super::{
    super::{
        exchange::{Fate, Standing, Unrolled},
        prelude::*,
        table::PlannedDamage,
        take::Need,
        view::{Brief, Showing},
    },
    attack::{Aim, AttackStep},
    contest, fragments, grappling, location, victim,
};
use crate::{hit::Critical, limits, nouns::Stroke, text::Written};

/// The usual results of the Critical Hit Table, which each get a button.
const CRITICALS: [Critical; 4] = [Critical::Double, Critical::Triple, Critical::Maximum, Critical::HalfDr];

const fn one() -> u32 {
    1
}

stored! {
    pub(in crate::referee) struct DamageDice {
        pub(in crate::referee) dice: String,
        #[serde(rename = "type")]
        pub(in crate::referee) kind: Option<DamageType>,
        /// There is none if it ignores DR.
        pub(in crate::referee) divisor: Option<f64>,
        #[serde(default)]
        pub(in crate::referee) explosive: bool,
    }

    /// The rest of a weapon's damage line.
    #[derive(Default)]
    #[serde(default)]
    pub(in crate::referee) struct WeaponDamage {
        /// The whole line as the sheet has it, by which a roll from the sheet is known to be this weapon's.
        pub(in crate::referee) listed: Option<String>,
        /// Damage modifiers, such as `dkb`.
        pub(in crate::referee) flags: Vec<String>,
        pub(in crate::referee) extras: Vec<ExtraDamage>,
        pub(in crate::referee) fragments: Option<ExtraDamage>,
        pub(in crate::referee) fragment_yards: Option<f64>,
        pub(in crate::referee) radius: Option<f64>,
        /// The parts that could not be read.
        pub(in crate::referee) unread: Vec<String>,
    }

    /// Follow-up or linked damage, or fragments.
    pub(in crate::referee) struct ExtraDamage {
        pub(in crate::referee) link: dice::Link,
        dice: String,
        #[serde(rename = "type")]
        pub(in crate::referee) kind: DamageType,
        pub(in crate::referee) divisor: Option<f64>,
        #[serde(default)]
        pub(in crate::referee) flags: Vec<String>,
        /// Its points for each hit, once it has been rolled.
        #[serde(default)]
        pub(in crate::referee) hits: Vec<i32>,
    }

    /// Damage under a logarithmic injury system, which rolls its own dice on ST and adds. It names its system, so
    /// that the card still works after the world's has changed.
    pub(in crate::referee) struct LogarithmicBlow {
        pub(in crate::referee) system: injury::System,
        pub(in crate::referee) st: i32,
        pub(in crate::referee) strength_scale: strength::Scale,
        pub(in crate::referee) kind: Stroke,
        pub(in crate::referee) adds: i32,
        pub(in crate::referee) multiplier: i32,
        pub(in crate::referee) weapon_weight: Option<Written>,
        pub(in crate::referee) dice: Vec<i32>,
    }

    /// How lethal a hit is under ARETE.
    #[derive(Copy)]
    pub(in crate::referee) struct AreteHarm {
        pub(in crate::referee) lethal_percent: f64,
        pub(in crate::referee) factor: f64,
        #[serde(default)]
        pub(in crate::referee) third_edition: bool,
    }

    #[derive(Default)]
    #[allow(clippy::struct_field_names, reason = "`halfDamage` is a stored name")]
    pub(in crate::referee) struct DamageStep {
        #[serde(default)]
        dice: String,
        #[serde(rename = "type")]
        pub(in crate::referee) kind: Option<DamageType>,
        pub(in crate::referee) divisor: Option<f64>,
        #[serde(default)]
        pub(in crate::referee) explosive: bool,
        #[serde(default)]
        pub(in crate::referee) tight_beam: bool,
        #[serde(default)]
        pub(in crate::referee) flags: Vec<String>,
        pub(in crate::referee) targets: Vec<TokenRef>,
        pub(in crate::referee) location: Option<String>,
        /// The points of each hit.
        pub(in crate::referee) hits: Vec<i32>,
        /// The first of the attack's hits that it is for, and how many of them.
        #[serde(default)]
        first: u32,
        #[serde(default = "one")]
        covers: u32,
        #[serde(default)]
        pub(in crate::referee) extras: Vec<ExtraDamage>,
        /// In place of points.
        pub(in crate::referee) logarithmic: Option<LogarithmicBlow>,
        #[serde(default)]
        pub(in crate::referee) half_damage: bool,
        pub(in crate::referee) harm: Option<AreteHarm>,
        #[serde(default)]
        steps: Vec<WorkingLine>,
        #[serde(default)]
        from_sheet: bool,
        /// Format 2 doubled a critical hit from the sheet after the game system had rolled it.
        #[serde(default, skip_serializing)]
        is_doubled: bool,
    }

    #[derive(Default)]
    #[serde(default)]
    pub(in crate::referee) struct DamageChoice {
        /// The id of the attack or the contest. Without one, it is the last attack that the token made.
        pub(in crate::referee) cause: Option<String>,
        pub(in crate::referee) target: Option<TokenRef>,
        /// The first hit that its button was drawn for.
        pub(in crate::referee) first: Option<u32>,
        pub(in crate::referee) critical: Option<Critical>,
        pub(in crate::referee) link: Option<DamageLink>,
    }

    /// A link for damage on the game system's own sheet.
    pub(in crate::referee) struct DamageLink {
        pub(in crate::referee) damage: String,
        pub(in crate::referee) location: Option<String>,
    }
}

shown! {
    /// Damage for the game system to roll.
    pub(in crate::referee) struct DamageRoll {
        damage: DamageDice,
        flags: Vec<String>,
        location: Option<String>,
        /// How many times it is rolled.
        count: u32,
        /// The maneuver whose bonus is in the dice already.
        maneuver: Maneuver,
    }
}

impl From<arete::HarmDice> for DamageDice {
    fn from(
        arete::HarmDice {
            dice,
            kind,
            divisor,
            explosive,
        }: arete::HarmDice,
    ) -> Self {
        Self {
            dice,
            kind,
            divisor,
            explosive,
        }
    }
}

impl DamageDice {
    pub(in crate::referee) fn of(hit: &hit::HitDamage) -> Self {
        Self {
            dice: hit.dice.clone(),
            kind: hit.kind,
            divisor: hit.divisor,
            explosive: hit.explosive,
        }
    }

    pub(in crate::referee) fn thrown(plan: &throwing::ThrowPlan) -> Option<Self> {
        Some(Self {
            dice: plan.damage.clone()?,
            kind: plan.damage_type,
            divisor: plan.armor_divisor,
            explosive: plan.explosive,
        })
    }

    fn count(&self) -> Ruling<i32> {
        Ok(text::read::<text::Damage>("damage", &self.dice)?.dice)
    }

    /// The points of some hits, on plain dice.
    fn rolled(&self, taking: &Taking<'_>, hits: u32, is_shown: bool) -> Ruling<Vec<i32>> {
        let roll_one = |_| {
            let faces = taking.dice(self.count()?, is_shown)?.to_vec();
            Ok(dice::total_damage(&dice::DamageRolled {
                damage: self.dice.as_str().into(),
                kind: self.kind,
                faces,
            })?
            .points)
        };
        (0..hits).map(roll_one).collect()
    }

    /// Whether the game system rolls it. GGA would drop the divisor and the multiplier of a fixed amount.
    fn is_rolled_by_host(&self, referee: &Referee<'_>) -> bool {
        referee.host().rolls_damage && self.count().is_ok_and(|count| count > 0)
    }

    /// What follows the dice in its text, such as `(2) imp`.
    fn suffix(&self, flags: &[String]) -> Vec<String> {
        let divisor = match self.divisor {
            None => Some("(∞)".to_owned()),
            Some(divisor) => ((divisor - 1.0).abs() > f64::EPSILON).then(|| format!("({divisor})")),
        };
        let explosive = (self.explosive && !flags.iter().any(|flag| flag == "ex")).then(|| "ex".to_owned());
        let kind = self.kind.map(|kind| kind.abbreviation().to_owned());
        [divisor, kind, explosive]
            .into_iter()
            .flatten()
            .chain(flags.iter().cloned())
            .collect()
    }

    /// Such as `2d+1 (2) imp`.
    pub(in crate::referee) fn written(&self, flags: &[String]) -> String {
        [vec![self.dice.clone()], self.suffix(flags)].concat().join(" ")
    }

    /// With the bonus of a maneuver, and a critical result.
    pub(in crate::referee) fn with(
        &self,
        maneuver: Maneuver,
        critical: Critical,
        muscle: Option<strength::Muscle>,
    ) -> Ruling<hit::HitDamage> {
        Ok(hit::hit_damage(&hit::Hit {
            muscle,
            maneuver,
            critical,
            ..hit::Hit::of(&self.written(&[]))
        })?)
    }
}

impl ExtraDamage {
    fn of(extra: &dice::Extra) -> Self {
        let flags = extra.flags.iter().map(ToString::to_string).collect();
        Self {
            link: extra.link,
            dice: extra.dice.clone(),
            kind: extra.kind,
            divisor: extra.divisor,
            flags,
            hits: Vec::new(),
        }
    }

    pub(super) fn dice(&self) -> DamageDice {
        DamageDice {
            dice: self.dice.clone(),
            kind: Some(self.kind),
            divisor: self.divisor,
            explosive: false,
        }
    }

    pub(super) fn described(&self) -> Text {
        Text::of("link", self.link).with("damage", self.dice().written(&self.flags))
    }

    fn rolled(&self, taking: &Taking<'_>, hits: u32) -> Ruling<Self> {
        Ok(Self {
            hits: self.dice().rolled(taking, hits, false)?,
            ..self.clone()
        })
    }
}

impl WeaponDamage {
    /// `radius` is one that the user has set, which stands in for the line's own.
    pub(in crate::referee) fn new(listed: &str, riders: &dice::Riders, radius: Option<f64>) -> Self {
        Self {
            listed: Some(listed.to_owned()),
            flags: riders.flags.iter().map(ToString::to_string).collect(),
            extras: riders.extras.iter().map(ExtraDamage::of).collect(),
            fragments: riders.fragments.as_ref().map(ExtraDamage::of),
            fragment_yards: riders.fragment_yards,
            radius: radius.or(riders.radius),
            unread: riders.unread.clone(),
        }
    }

    pub(super) const fn bursts(&self) -> bool {
        self.radius.is_some() || self.fragments.is_some()
    }

    pub(in crate::referee) fn notes(&self) -> Vec<Text> {
        let further = self.extras.iter().chain(&self.fragments).map(ExtraDamage::described);
        further
            .chain(self.unread.iter().map(|text| say!("damage.unread", text = text)))
            .collect()
    }

    /// Whether a link rolls this line's own damage. Where the line is not known, its type has to do.
    fn is_rolled_by(&self, link: &text::Damage, kind: Option<DamageType>) -> bool {
        let amount = |damage: &text::Damage| (damage.base, damage.dice, damage.adds, damage.multiplier, damage.kind);
        match self
            .listed
            .as_ref()
            .map(|listed| text::read::<text::Damage>("damage", listed))
        {
            Some(Ok(listed)) => amount(&listed) == amount(link),
            _ => link.kind == kind,
        }
    }
}

impl LogarithmicBlow {
    fn described(&self) -> Text {
        say!(
            "damage.muscle",
            st = self.st,
            stroke = Text::of("stroke", self.kind),
            adds = Text::signed(self.adds)
        )
    }
}

impl DamageStep {
    pub(in crate::referee) fn of(dice: DamageDice) -> Self {
        let DamageDice {
            dice,
            kind,
            divisor,
            explosive,
        } = dice;
        Self {
            dice,
            kind,
            divisor,
            explosive,
            covers: 1,
            ..Self::default()
        }
    }

    fn damage_dice(&self) -> DamageDice {
        DamageDice {
            dice: self.dice.clone(),
            kind: self.kind,
            divisor: self.divisor,
            explosive: self.explosive,
        }
    }

    fn roll_points(&self, taking: &Taking<'_>, maneuver: Maneuver) -> Ruling<Vec<i32>> {
        let dice = self.damage_dice();
        if !dice.is_rolled_by_host(taking.referee) {
            return dice.rolled(taking, self.covers, true);
        }
        let roll = DamageRoll {
            damage: dice,
            flags: self.flags.clone(),
            location: self.location.clone(),
            count: self.covers,
            maneuver,
        };
        Ok(taking.answers().points.clone().ok_or(Need::Damage(roll))?)
    }

    pub(in crate::referee) fn covers(&self, hit: u32) -> bool {
        hit >= self.first && hit - self.first < self.covers.max(1)
    }

    /// The attack's hit that one of its figures belongs to. They go to its hits in turn, as a hit's follow-up does.
    pub(in crate::referee) fn hit_of(&self, figure: u32) -> u32 {
        self.first.saturating_add(figure % self.covers.max(1))
    }

    /// Each hit's own points, and then each extra's for every hit, with the place of the hit that carries each.
    /// The roll of a logarithmic system has no points.
    pub(in crate::referee) fn figures(&self) -> impl Iterator<Item = (Option<i32>, Option<&ExtraDamage>, u32)> {
        let own: Vec<Option<i32>> = if self.logarithmic.is_some() {
            vec![None]
        } else {
            self.hits.iter().copied().map(Some).collect()
        };
        let own = own
            .into_iter()
            .zip(0..)
            .map(|(points, carrier)| (points, None, carrier));
        let further = self.extras.iter().flat_map(|extra| {
            extra
                .hits
                .iter()
                .zip(0..)
                .map(move |(points, carrier)| (Some(*points), Some(extra), carrier))
        });
        own.chain(further).take(limits::HITS as usize)
    }

    pub(in crate::referee) fn figure_count(&self) -> u32 {
        self.figures().map(|_| 1).sum()
    }

    fn extra_lines(&self) -> Vec<Text> {
        let line = |extra: &ExtraDamage| {
            let points = say!("damage.points", points = Text::numbers(&extra.hits), type = extra.kind.abbreviation());
            Text::of("link", extra.link).with("damage", points)
        };
        self.extras.iter().map(line).collect()
    }
}

impl Referee<'_> {
    /// There is none if the damage is rolled in points.
    pub(in crate::referee) fn logarithmic_blow(
        &self,
        by: &Fighter,
        weapon: &str,
        muscle: Option<strength::Muscle>,
        multiplier: i32,
    ) -> Ruling<Option<LogarithmicBlow>> {
        let (switches, system) = (&self.rules().wounds, self.rules().wounds.system());
        let Some(muscle) = muscle.filter(|_| switches.enabled && system != injury::System::Conditional) else {
            return Ok(None);
        };
        let character = self.character(by)?;
        Ok(Some(LogarithmicBlow {
            system,
            st: muscle.st,
            strength_scale: character.might(self.rules()).scale,
            kind: muscle.kind,
            adds: muscle.adds,
            multiplier,
            weapon_weight: character
                .weight_of(weapon)
                .filter(|weight| weight.read::<text::Weight>("").is_ok())
                .cloned(),
            dice: Vec::new(),
        }))
    }

    /// An attack's damage before it is rolled. There is none if its weapon has none that can be read.
    fn planned_damage(
        &self,
        by: &Fighter,
        attack: &AttackStep,
        critical: Option<Critical>,
        hits: Unrolled,
    ) -> Ruling<Option<DamageStep>> {
        let Some(listed) = &attack.damage else { return Ok(None) };
        // Under ARETE every critical hit does double damage.
        let usual = if attack.is_critical() && self.is_arete() {
            Critical::Double
        } else {
            Critical::Normal
        };
        let maneuver = if attack.threat == Threat::Melee {
            attack.maneuver
        } else {
            Maneuver::Attack
        };
        let hit = listed.with(maneuver, critical.unwrap_or(usual), attack.muscle)?;
        let logarithmic = self.logarithmic_blow(by, &attack.weapon, hit.muscle, hit.multiplier)?;
        Ok(Some(DamageStep {
            flags: attack.riders.flags.clone(),
            first: hits.first,
            // A logarithmic roll is the dice of one hit.
            covers: if logarithmic.is_some() { 1 } else { hits.count },
            logarithmic,
            half_damage: attack.half_damage,
            steps: hit.steps.clone(),
            ..DamageStep::of(DamageDice::of(&hit))
        }))
    }

    /// What a click would roll, with whatever the game system would add to it.
    fn roll_text(&self, by: &Fighter, attack: &AttackStep, damage: &DamageStep) -> Text {
        let dice = damage.damage_dice();
        if let Some(blow) = &damage.logarithmic {
            return Text::joined(
                [blow.described()]
                    .into_iter()
                    .chain(dice.suffix(&damage.flags).into_iter().map(Text::from)),
                " ",
            );
        }
        let planned = PlannedDamage {
            token: by.uuid().to_owned(),
            maneuver: attack.maneuver,
        };
        let text = dice.written(&damage.flags);
        match self
            .found(self.table.damage_bonus(&planned))
            .filter(|bonus| **bonus != 0 && dice.is_rolled_by_host(self))
        {
            Some(bonus) => say!("damage.modified", damage = text, bonus = Text::signed(*bonus)),
            None => text.into(),
        }
    }
}

impl Showing<'_> {
    fn damage_offer(
        &self,
        by: &Fighter,
        attack: &AttackStep,
        standing: Option<&Standing>,
        hits: Unrolled,
    ) -> Ruling<Option<Offer>> {
        let referee = self.referee;
        let is_struck = standing.is_some_and(|standing| standing.fate == Fate::Struck);
        let Some(damage) = referee.planned_damage(by, attack, None, hits)? else {
            return Ok((is_struck && attack.arete.is_none()).then(|| Offer::saying(say!("damage.none"), Timing::Now)));
        };
        let button = |label, critical| {
            let (cause, target) = (
                Some(self.card.id.clone()),
                standing.map(|standing| standing.target.clone()),
            );
            Button::taking(
                label,
                by,
                Choice::Damage(DamageChoice {
                    cause,
                    target,
                    first: Some(hits.first),
                    critical,
                    link: None,
                }),
            )
        };
        let is_critical = attack.is_undefendable_critical(referee);
        let is_next = if standing.is_some() {
            is_struck
        } else {
            attack.at_spot || is_critical
        };
        let label = count!(
            "damage.button",
            damage.covers,
            damage = referee.roll_text(by, attack, &damage)
        );
        let name = standing
            .filter(|_| attack.targets.len() > 1)
            .map(|standing| referee.name_of(&standing.target));
        let mut buttons = vec![button(Text::joined([label].into_iter().chain(name), ": "), None).primary_if(is_next)];
        for critical in CRITICALS.into_iter().filter(|_| is_critical) {
            let hint = referee
                .planned_damage(by, attack, Some(critical), hits)?
                .map(|damage| referee.roll_text(by, attack, &damage));
            buttons.push(Button {
                hint,
                ..button(Text::of("critical", critical), Some(critical))
            });
        }
        Ok(Some(Offer {
            buttons,
            timing: if is_next { Timing::Now } else { Timing::Early },
            ..Offer::default()
        }))
    }

    /// The attacker's buttons on an attack's card.
    pub(super) fn damage_offers(&self, attack: &AttackStep, standings: &[Standing]) -> Ruling<Vec<Offer>> {
        let Some(by) = self.referee.own_token(&self.card.by) else {
            return Ok(Vec::new());
        };
        if let Some(hits) = self.referee.unrolled_for_nobody(self.card) {
            return Ok(self.damage_offer(&by, attack, None, hits)?.into_iter().collect());
        }
        let mut offers = Vec::new();
        for standing in standings {
            // The target's owners have the roll for its location among their own buttons.
            let is_theirs = standing.fate == Fate::Waiting && self.referee.owns(&standing.target);
            if let Some(hits) = standing.unrolled {
                offers.extend(self.damage_offer(&by, attack, Some(standing), hits)?);
            } else if standing.is_location_due() && !is_theirs {
                offers.extend(Offer::of(vec![location::button(&by, self.card, &standing.target)]));
            }
        }
        Ok(offers)
    }
}

pub(super) fn slot(cause: &str, target: Option<&TokenRef>, first: u32) -> Slot {
    Slot::new(cause, "damage").about(target).numbered(first)
}

/// The attack as a link on the sheet makes it: itself if the link is its weapon's, and else with the link's own dice.
fn as_linked(taking: &Taking<'_>, attack: &AttackStep, link: &DamageLink) -> Ruling<Option<AttackStep>> {
    let Ok(linked) = text::read::<text::Damage>("damage", &link.damage) else {
        return Ok(None);
    };
    if attack
        .damage
        .as_ref()
        .is_some_and(|own| attack.riders.is_rolled_by(&linked, own.kind))
    {
        return Ok(Some(attack.clone()));
    }
    let character = taking.referee.character(&taking.by)?;
    let hit = hit::Hit {
        st: Some(character.sheet.st),
        might: character.might(taking.referee.rules()),
        ..hit::Hit::of(&link.damage)
    };
    let riders = WeaponDamage {
        flags: linked.flags.iter().map(ToString::to_string).collect(),
        ..WeaponDamage::default()
    };
    let own = hit::hit_damage(&hit).ok();
    Ok(own.map(|own| AttackStep {
        damage: Some(DamageDice::of(&own)),
        muscle: own.muscle,
        maneuver: Maneuver::Attack,
        riders,
        ..attack.clone()
    }))
}

/// Under ARETE a hit may stray, and is as lethal as its method, or as the contest that it led to.
fn add_arete(
    taking: &Taking<'_>,
    card: &Posted,
    attack: &AttackStep,
    damage: &mut DamageStep,
    may_stray: bool,
) -> Ruling<Vec<Ground>> {
    let mut hit = arete::StrayQuery {
        kind: damage.kind,
        location: damage.location.clone(),
        random: attack.location == Aim::Random,
        by_hold: attack.arete.as_ref().is_some_and(|blow| blow.hold.is_some()),
        rolls: Vec::new(),
    };
    if may_stray {
        let mut strayed = arete::arete_stray(&hit)?;
        while strayed.dice > 0 {
            hit.rolls.push(taking.total(strayed.dice, false)?);
            strayed = arete::arete_stray(&hit)?;
        }
        damage.location = strayed.location.map(str::to_owned).or(hit.location);
        damage.steps.extend(strayed.steps);
    }
    let (lethal_percent, factor) = attack
        .arete
        .as_ref()
        .map_or((100.0, 1.0), |blow| (blow.lethal_percent, blow.factor));
    let (won, grounds) = contest::lethality_won(taking.referee, card).unzip();
    let third_edition = taking.referee.rules().arete.third_edition;
    damage.harm = Some(AreteHarm {
        lethal_percent: won.unwrap_or(lethal_percent),
        factor,
        third_edition,
    });
    Ok(grounds.unwrap_or_default())
}

/// Whom a roll is for. There is none where nothing awaits damage, and there is no standing for a roll at nobody.
fn awaiting(taking: &Taking<'_>, card: &Posted, choice: &DamageChoice) -> Ruling<Option<(Option<Standing>, Unrolled)>> {
    let referee = taking.referee;
    if let Some(hits) = referee.unrolled_for_nobody(card) {
        return Ok(Some((None, hits)));
    }
    // Damage that is rolled at someone else does not belong to this attack.
    let is_meant = |standing: &Standing| {
        choice
            .target
            .as_ref()
            .is_none_or(|target| referee.is_same(target, &standing.target))
    };
    match referee
        .standings(card)
        .into_iter()
        .find(|standing| standing.awaits_damage() && is_meant(standing))
    {
        Some(standing) if standing.is_location_due() => {
            Err(Need::Step(location::request(&taking.by, &card.id, &standing.target)).into())
        }
        standing => Ok(standing.and_then(|standing| standing.unrolled.map(|hits| (Some(standing), hits)))),
    }
}

pub(super) fn take(taking: &Taking<'_>, choice: &DamageChoice) -> Taken {
    let (referee, by, link) = (taking.referee, &*taking.by, choice.link.as_ref());
    // A link that answers no attack stays the game system's own roll.
    let nothing_due = || {
        if link.is_some() {
            Ok(None)
        } else {
            Err(refuse!("stepTaken"))
        }
    };
    let Some(card) = choice
        .cause
        .as_ref()
        .map_or_else(|| referee.last_attack_by(by), |id| referee.card(id))
    else {
        return nothing_due();
    };
    let Some(attack) = card.step.attack() else {
        return contest::hurt_loser(taking, &card);
    };
    let Some(attack) = link.map_or_else(|| Ok(Some(attack.clone())), |link| as_linked(taking, attack, link))? else {
        return nothing_due();
    };
    let due = awaiting(taking, &card, choice)?.filter(|(_, hits)| choice.first.is_none_or(|first| first == hits.first));
    let Some((standing, hits)) = due else {
        return nothing_due();
    };
    let Some(mut damage) = referee.planned_damage(by, &attack, choice.critical, hits)? else {
        return nothing_due();
    };

    let target = standing.as_ref().map(|standing| &standing.target);
    let claim = taking.claim_reply(slot(&card.id, target, hits.first))?;
    let aimed = standing
        .as_ref()
        .map_or_else(|| attack.headed_for(), |standing| standing.location.clone());
    let named = link.and_then(|link| link.location.clone());
    let is_as_aimed = named
        .as_ref()
        .is_none_or(|named| text::Place::of(named) == text::Place::of(aimed.name().unwrap_or("Torso")));
    damage.location = if is_as_aimed {
        aimed.name().map(str::to_owned)
    } else {
        named
    };
    damage.targets = target
        .or(choice.target.as_ref().filter(|_| !attack.at_spot))
        .cloned()
        .into_iter()
        .collect();
    damage.from_sheet = link.is_some();
    damage.extras = attack
        .riders
        .extras
        .iter()
        .map(|extra| extra.rolled(taking, damage.covers))
        .collect::<Ruling<_>>()?;
    let grounds = if referee.is_arete() {
        add_arete(taking, &card, &attack, &mut damage, is_as_aimed)?
    } else {
        Vec::new()
    };

    if let Some(blow) = &mut damage.logarithmic {
        let count = blow.system.muscle_dice();
        let is_maximum = choice.critical == Some(Critical::Maximum);
        blow.dice = if is_maximum {
            vec![6; count.unsigned_abs() as usize]
        } else {
            taking.dice(count, true)?.to_vec()
        };
    } else {
        damage.hits = damage.roll_points(taking, attack.maneuver)?;
    }
    taking.card(damage, Some(claim)).resting_on(grounds).done()
}

impl Kind for DamageStep {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let Showing { referee, card, .. } = showing;
        if self.from_sheet && card.parent.is_none() {
            return Ok(None);
        }
        let may_inspect = showing.may_inspect();
        let place = match (&self.targets[..], self.location.as_deref().map(Text::location)) {
            ([], location) => location.map(|location| say!("damage.location", location = location)),
            (targets, None) => Some(say!("damage.at", target = referee.names_of(targets))),
            (targets, Some(location)) => Some(say!(
                "damage.atLocation",
                target = referee.names_of(targets),
                location = location
            )),
        };
        let blow = self.logarithmic.as_ref();
        let lines = [
            blow.filter(|_| may_inspect)
                .map(|blow| Text::joined([Text::of("system", blow.system), blow.described()], ": ")),
            place,
            self.half_damage.then(|| say!("damage.half")),
            self.is_doubled
                .then(|| say!("damage.doubled", points = Text::numbers(&self.hits))),
        ];
        let kind = self.kind.map_or("", DamageType::abbreviation);
        let verdict = Badge::plain(blow.map_or_else(
            || say!("damage.points", points = Text::numbers(&self.hits), type = kind),
            |blow| say!("damage.faces", faces = Text::numbers(&blow.dice)),
        ));
        let is_ours_to_show = !(card.host_shows_roll && (self.from_sheet || may_inspect));
        Ok(Some(Headline {
            title: is_ours_to_show.then(|| say!("damage.title")),
            verdict: is_ours_to_show.then(|| verdict.clone()),
            icon: Some("fa-burst".to_owned()),
            lines: lines.into_iter().flatten().chain(self.extra_lines()).collect(),
            working: ShownLine::plain(self.steps.iter().filter(|_| may_inspect)),
            brief: Brief {
                title: Some(say!("damage.title")),
                verdict: Some(verdict),
                shows_dice: may_inspect,
                notes: self.extra_lines(),
                ..Brief::default()
            },
            ..Headline::default()
        }))
    }

    fn add_offers(&self, showing: &Showing<'_>, view: &mut StepView) -> Ruling<()> {
        view.offers.extend(fragments::offer(showing, self)?);
        view.offers.extend(grappling::wrist_limit(showing, self)?);
        view.offers.extend(victim::offers(showing, self));
        Ok(())
    }

    fn is_undoable(&self, card: &Posted) -> bool {
        card.parent.is_some()
    }
}
