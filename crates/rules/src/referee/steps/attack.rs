//! The attack roll, which starts an exchange.

use super::{
    super::{
        attack::{Assessment, AttackChoices, Attacker, Row, loadout::Source},
        change::{Lying, TakenManeuver},
        exchange::Fate,
        fighter::warrior::turn_facts,
        prelude::*,
        table::LandingFloor,
        take::{HostRoll, Need, SuccessRoll},
        view::{Brief, Heading, Showing, Upshot},
    },
    act::OpenAct,
    contest::{self, ContestChoice},
    critical,
    damage::{DamageDice, WeaponDamage},
    effort::EffortChoice,
    grappling,
    landing::LandChoice,
};
use crate::limits;

/// How a stored location says that it is to be rolled.
const RANDOM: &str = "?";

/// Where on a body an attack is aimed.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string | null"))]
#[serde(from = "Option<String>", into = "Option<String>")]
pub(in crate::referee) enum Aim {
    #[default]
    Torso,
    Random,
    At(String),
}

choice! {
    /// How a missile is drawn.
    pub(in crate::referee) enum MissileShape { Shaft, Tumbling, Ball }
}

stored! {
    pub(in crate::referee) struct AttackStep {
        pub(super) title: Phrase,
        /// The weapon's name on the sheet, or the id of an unarmed method.
        pub(in crate::referee) weapon: String,
        pub(in crate::referee) weapon_name: Phrase,
        pub(in crate::referee) threat: Threat,
        /// A missile's damage has its bonus already. A blow's gets it as it is rolled.
        #[serde(default)]
        pub(in crate::referee) maneuver: Maneuver,
        pub(in crate::referee) targets: Vec<TokenRef>,
        #[serde(default)]
        pub(in crate::referee) at_spot: bool,
        /// The token that a blast was aimed at, before it scattered.
        pub(in crate::referee) missed: Option<TokenRef>,
        #[serde(default)]
        pub(in crate::referee) location: Aim,
        pub(in crate::referee) turn: Option<Turn>,
        pub(super) rolled: Rolled,
        pub(in crate::referee) outcome: Outcome,
        pub(super) hits: u32,
        pub(super) margin: i32,
        /// Whether it is a near miss that strikes the torso instead.
        pub(super) strayed: bool,
        /// Whether the target is out of range.
        #[serde(default)]
        pub(super) beyond: bool,
        pub(super) remarks: Vec<WorkingLine>,
        pub(in crate::referee) damage: Option<DamageDice>,
        #[serde(default)]
        pub(in crate::referee) riders: WeaponDamage,
        /// The damage as ST and adds.
        pub(super) muscle: Option<strength::Muscle>,
        #[serde(default)]
        pub(super) half_damage: bool,
        /// Whether it is an explosion's fragments, which allow no defense.
        #[serde(default)]
        pub(in crate::referee) is_fragments: bool,
        pub(in crate::referee) flight: Option<Flight>,
        /// How far a throw for distance went.
        pub(super) distance: Option<throwing::Distance>,
        pub(in crate::referee) technique: Option<UsedTechnique>,
        /// The penalty to defend against a Deceptive Attack.
        #[serde(default)]
        pub(in crate::referee) deception: i32,
        pub(in crate::referee) arete: Option<AreteBlow>,
        #[serde(default)]
        pub(super) steps: Vec<WorkingLine>,
        #[serde(default)]
        pub(super) units: Units,
        /// Whether the game system's own card, numbers and all, is what the user asked for.
        #[serde(default)]
        pub(super) from_sheet: bool,
    }

    pub(in crate::referee) struct UsedTechnique {
        name: String,
        pub(in crate::referee) defense: i32,
    }

    /// What ARETE adds to an attack.
    pub(in crate::referee) struct AreteBlow {
        incoming: arete::IncomingBlow,
        pub(super) lethal_percent: f64,
        pub(super) factor: f64,
        pub(super) hold: Option<arete::Hold>,
        #[serde(default)]
        pub(super) fells: bool,
        #[serde(default)]
        pub(super) spoils: bool,
        pub(super) contest: Option<arete::ContestKind>,
        /// Blank for a weapon.
        #[serde(default)]
        pub(super) method: String,
    }

    /// A missile's way across a scene.
    pub(in crate::referee) struct Flight {
        pub(in crate::referee) scene: String,
        /// The thrower's.
        pub(in crate::referee) level: Option<String>,
        /// Format 2 may lack it, and came down on the base of that level.
        pub(in crate::referee) floor: Option<LandingFloor>,
        pub(in crate::referee) from: Point,
        /// What it was aimed at.
        pub(in crate::referee) to: Point,
        /// Where it comes down, unless it is dodged or a landing is rolled.
        pub(in crate::referee) at: Point,
        pub(super) yards: f64,
        pub(super) max: f64,
        #[serde(default)]
        pub(super) is_over_walls: bool,
        pub(in crate::referee) shape: MissileShape,
    }
}

impl From<Option<String>> for Aim {
    fn from(stored: Option<String>) -> Self {
        match stored {
            Some(name) if name == RANDOM => Self::Random,
            Some(name) if !name.is_empty() => Self::At(name),
            _ => Self::Torso,
        }
    }
}

impl From<Aim> for Option<String> {
    fn from(aim: Aim) -> Self {
        match aim {
            Aim::Torso => None,
            Aim::Random => Some(RANDOM.to_owned()),
            Aim::At(name) => Some(name),
        }
    }
}

impl Aim {
    /// There is none for the torso, or for a location that is still to be rolled.
    pub(in crate::referee) fn name(&self) -> Option<&str> {
        if let Self::At(name) = self { Some(name) } else { None }
    }
}

impl AttackStep {
    /// A roll with nothing but a result, for its maker to add the rest to.
    pub(super) fn of(rolled: Rolled, result: throwing::AttackResult, threat: Threat) -> Self {
        Self {
            title: Phrase::default(),
            weapon: String::new(),
            weapon_name: Phrase::default(),
            threat,
            maneuver: Maneuver::Attack,
            targets: Vec::new(),
            at_spot: false,
            missed: None,
            location: Aim::Torso,
            turn: None,
            rolled,
            outcome: result.outcome,
            hits: if result.hit {
                result.hits.max(1).unsigned_abs()
            } else {
                0
            },
            margin: result.margin,
            strayed: result.strayed,
            beyond: false,
            remarks: result.steps,
            damage: None,
            riders: WeaponDamage::default(),
            muscle: None,
            half_damage: false,
            is_fragments: false,
            flight: None,
            distance: None,
            technique: None,
            deception: 0,
            arete: None,
            steps: Vec::new(),
            units: Units::default(),
            from_sheet: false,
        }
    }

    /// How many times it hits each target. Anyone can write a card, so this is never more than the rules can take.
    pub(in crate::referee) fn hits(&self) -> u32 {
        self.hits.min(limits::HITS)
    }

    pub(in crate::referee) fn is_critical(&self) -> bool {
        self.hits > 0 && self.outcome == Outcome::CriticalSuccess
    }

    /// ARETE lets a critical hit be defended. One that was made under it keeps that rule, whatever is switched since.
    pub(in crate::referee) fn is_undefendable_critical(&self, referee: &Referee<'_>) -> bool {
        self.is_critical() && self.arete.is_none() && !referee.is_arete()
    }

    pub(in crate::referee) fn bars_defense(&self, referee: &Referee<'_>) -> bool {
        self.is_fragments || self.is_undefendable_critical(referee)
    }

    pub(in crate::referee) fn headed_for(&self) -> Aim {
        if self.strayed {
            Aim::Torso
        } else {
            self.location.clone()
        }
    }

    /// The blow as a defender meets it under ARETE.
    pub(in crate::referee) fn incoming(&self, location: Option<&str>) -> Ruling<arete::IncomingBlow> {
        let plain = arete::PlainAttack {
            threat: self.threat,
            damage_type: self.damage.as_ref().and_then(|damage| damage.kind),
        };
        let known = self
            .arete
            .as_ref()
            .map_or_else(|| arete::arete_incoming(&plain), |blow| Ok(blow.incoming.clone()))?;
        let Rolled { roll, target } = self.rolled;
        Ok(arete::IncomingBlow {
            roll,
            target,
            location: location.map(str::to_owned),
            ..known
        })
    }

    /// Those whom it was aimed at, even if it went on to burst elsewhere.
    pub(in crate::referee) fn aimed_at(&self) -> &[TokenRef] {
        self.missed.as_ref().map_or(&self.targets, std::slice::from_ref)
    }

    fn verdict(&self) -> Badge {
        match &self.distance {
            Some(throwing::Distance { yards: None, .. }) => Badge::bad(say!("attack.foul")),
            Some(throwing::Distance {
                yards: Some(yards),
                outcome,
                ..
            }) => Badge {
                text: say!("attack.goes", distance = Text::distance(*yards, &self.units)),
                ..Badge::of("outcome", *outcome)
            },
            None if self.beyond && self.hits == 0 && self.outcome != Outcome::CriticalFailure => {
                Badge::bad(say!("attack.fallsShort"))
            }
            None => Badge::of("hit", if self.strayed { Outcome::Success } else { self.outcome }),
        }
    }

    /// There is none while there is more to come.
    fn upshot(&self, verdict: &Badge) -> Option<Upshot> {
        let word = verdict.text.clone();
        if self.distance.is_some() {
            return Some(Upshot {
                text: word.clone(),
                word,
                is_harm: false,
                over: Vec::new(),
            });
        }
        let text = if self.outcome == Outcome::Failure {
            say!("result.misses")
        } else {
            word.clone()
        };
        (self.hits == 0 && !self.at_spot).then(|| Upshot {
            text,
            word,
            is_harm: false,
            over: self.targets.clone(),
        })
    }

    /// How it was made, unless that was the plain way.
    fn way(&self) -> Option<Text> {
        let is_plain = ["maneuver.attack", "throw.plain", "throw.shoot"]
            .iter()
            .any(|key| self.title.is(key));
        match self.maneuver {
            Maneuver::Attack => (!is_plain).then(|| (&self.title).into()),
            maneuver => Some(Text::of("maneuver", maneuver)),
        }
    }
}

impl Kind for AttackStep {
    fn headline(&self, showing: &Showing<'_>) -> Ruling<Option<Headline>> {
        let may_inspect = showing.may_inspect();
        let name = Text::from(&self.weapon_name);
        let gist = match self.aimed_at() {
            [] if self.at_spot => say!("attack.atSpot", name = name.clone()),
            [] => name.clone(),
            targets => say!(
                "attack.at",
                name = name.clone(),
                target = showing.referee.names_of(targets)
            ),
        };
        let aim = match &self.location {
            Aim::Torso => None,
            Aim::Random => Some(say!("attack.random")),
            Aim::At(location) => Some(say!("attack.atLocation", location = Text::location(location))),
        };
        let distance = self
            .distance
            .iter()
            .filter(|_| may_inspect)
            .flat_map(|distance| &distance.steps);
        let mut notes = Text::lines(self.remarks.iter().chain(distance), &self.units);
        notes.extend(self.beyond.then(|| say!("attack.beyond")));
        notes.extend((!self.beyond && self.hits > 0 && self.half_damage).then(|| say!("attack.halfDamage")));
        let mut lines: Vec<Text> = std::iter::once(gist.clone()).chain(aim).chain(notes.clone()).collect();
        let verdict = self.verdict();
        // The title names the maneuver, which is the attacker's secret too.
        let details = [
            Some(name),
            self.way().filter(|_| may_inspect),
            self.location.name().map(Text::location),
        ];
        let mut brief = Brief {
            result: self.upshot(&verdict),
            heading: Some(Heading {
                targets: self.aimed_at().to_vec(),
                details: details.into_iter().flatten().collect(),
                is_at_spot: self.at_spot,
            }),
            ..Brief::default()
        };
        if may_inspect {
            lines.extend(showing.roll_lines(self.rolled).into_iter().chain(self.riders.notes()));
            notes.extend(self.riders.notes());
            brief.title = Some("".into());
            brief.verdict = self
                .distance
                .as_ref()
                .map(|distance| Badge::of("outcome", distance.outcome));
            brief.rolled = Some(self.rolled);
        }
        Ok(Some(Headline {
            verdict: Some(verdict),
            gist: Some(gist),
            lines,
            working: ShownLine::all(self.steps.iter().filter(|_| may_inspect), &self.units),
            brief: Brief { notes, ..brief },
            ..Headline::new(
                if may_inspect {
                    (&self.title).into()
                } else {
                    say!("maneuver.attack")
                },
                "fa-bullseye",
            )
        }))
    }

    fn add_offers(&self, showing: &Showing<'_>, view: &mut StepView) -> Ruling<()> {
        let standings = showing.referee.standings(showing.card);
        view.offers.extend(showing.defense_offers(self, &standings)?);
        view.offers.extend(showing.damage_offers(self, &standings)?);
        if showing.referee.is_arete() {
            let touches = arete::only_touches(self.rolled.roll, self.rolled.target) && !self.beyond;
            view.offers
                .extend(touches.then(|| Offer::saying(say!("assault.touch"), Timing::Now)));
            for standing in standings.iter().filter(|standing| standing.fate == Fate::Struck) {
                let contest = self.arete.as_ref().and_then(|blow| blow.contest);
                let contest =
                    contest.and_then(|kind| contest::follow_up_button(showing, kind, vec![standing.target.clone()]));
                let buttons = contest
                    .into_iter()
                    .chain(showing.roll_with_blow_buttons(self, standing)?);
                view.offers.extend(Offer::of(buttons.collect()));
            }
        }
        view.offers
            .extend(critical::table_offer(showing.referee, showing.card)?);
        Ok(())
    }

    fn acts(&self, referee: &Referee<'_>, card: &Rc<Posted>) -> Ruling<Vec<OpenAct>> {
        let mut acts = grappling::acts_after_hit(referee, card, self);
        acts.extend(critical::mishaps(referee, card)?);
        Ok(acts)
    }

    fn is_undoable(&self, _: &Posted) -> bool {
        true
    }
}

impl Attacker<'_> {
    /// The missile's way, as far as what it is aimed at. There is none without a target or a spot.
    pub(in crate::referee) fn aimed_flight(&self, assessment: &Assessment, row: &Row) -> Option<Flight> {
        let (sight, plan) = (&self.choices.sight, &row.throw.as_ref()?.plan);
        let line = sight.line.as_ref()?;
        let shape = match assessment.missile()?.kind {
            _ if plan.damage_type == Some(DamageType::Impaling) => MissileShape::Shaft,
            throwing::Missile::Weapon => MissileShape::Tumbling,
            _ => MissileShape::Ball,
        };
        Some(Flight {
            scene: self.by.scene()?.to_owned(),
            level: self.referee.placement(self.by).ok()?.level.clone(),
            floor: Some(sight.floor.clone()?),
            from: line.start,
            to: line.end,
            at: line.end,
            yards: assessment.measurement.as_ref()?.yards,
            max: plan.max,
            is_over_walls: self.choices.over_walls,
            shape,
        })
    }

    /// The maneuver that the token takes with a row. A plain link on the sheet leaves the token's own as it is.
    fn maneuver_taken_with(&self, row: &Row) -> Option<Maneuver> {
        let is_chosen =
            self.choices.link.is_none() || self.choices.maneuver.is_some() || row.maneuver != Maneuver::Attack;
        let replaces = row.maneuver.replaces(self.referee.maneuver_of(self.by).taken);
        (is_chosen && replaces && row.arete.is_none()).then_some(row.maneuver)
    }

    fn attack_from(&self, assessment: &Assessment, row: &Row, made: &HostRoll) -> Ruling<AttackStep> {
        let (rolled, throw, thrown) = (made.rolled(), row.throw.as_ref(), assessment.thrown.as_ref());
        let location = match &assessment.location {
            Aim::Torso => Aim::from(made.location.clone()),
            aimed => aimed.clone(),
        };
        let beyond = throw.is_some_and(|throw| throw.zone == Some(map::Zone::Beyond));
        let result = throwing::resolve_attack(&throwing::AttackRoll {
            roll: rolled.roll,
            target: rolled.target,
            // ARETE has its own roll for a blow that strays.
            location: location.name().filter(|_| row.arete.is_none()).map(str::to_owned),
            // A throw for distance has nothing to hit.
            beyond: beyond || self.choices.for_distance,
            fired: made
                .fired
                .clone()
                .or(thrown.map(|thrown| thrown.fired.clone()))
                .unwrap_or_default(),
            recoil: assessment
                .missile()
                .and_then(|missile| Some(missile.sheet_row()?.recoil.clone()))
                .unwrap_or_default(),
        })?;
        let riders = WeaponDamage {
            radius: assessment.blast_radius(row),
            ..assessment.line.clone()
        };
        let mut targets = assessment.targets.clone();
        let mut flight = self.aimed_flight(assessment, row);
        if let Some(flight) = flight.as_mut().filter(|_| !result.hit || targets.is_empty()) {
            let strays_by = Some(rolled).filter(|_| !Outcome::of(rolled.roll, rolled.target).succeeded());
            flight.at = self.referee.come_down(flight, None, strays_by)?.at;
        }
        // What bursts still does so after a miss, wherever it comes down.
        let missed = if riders.bursts() && !result.hit && flight.is_some() {
            targets.drain(..).next()
        } else {
            None
        };
        let distance = throw
            .filter(|_| self.choices.for_distance)
            .map(|throw| throwing::DistanceRoll {
                rolled,
                max: throw.plan.max,
            });
        let objections = row.arete.iter().flat_map(|(plan, _)| plan.objections.clone());
        let name = Some(assessment.weapon.name())
            .filter(|name| !name.is_empty())
            .or(self.choices.weight.as_deref());
        let name = name.unwrap_or_default();
        Ok(AttackStep {
            title: row.title.clone(),
            weapon: name.to_owned(),
            weapon_name: if assessment.missile().is_some() {
                name.into()
            } else {
                assessment.weapon.shown_name()
            },
            maneuver: row.maneuver,
            at_spot: flight.is_some() && targets.is_empty(),
            targets,
            location: if missed.is_some() { Aim::Torso } else { location },
            missed,
            turn: self.by.turn(),
            beyond,
            damage: row.damage.clone(),
            riders,
            muscle: row.muscle,
            half_damage: throw.is_some_and(|throw| throw.halved),
            flight,
            distance: distance.as_ref().map(throwing::throw_distance).transpose()?,
            technique: thrown
                .and_then(|thrown| thrown.technique.as_ref())
                .map(|own| UsedTechnique {
                    name: own.name.clone(),
                    defense: own.defense,
                }),
            deception: assessment.deception,
            arete: row.arete.as_ref().map(|(plan, _)| AreteBlow::of(plan, assessment)),
            steps: row
                .basis
                .iter()
                .cloned()
                .chain(made.working(&row.modifiers, row.check.level)?)
                .chain(objections)
                .collect(),
            units: self.referee.board_under(self.by)?.units.clone(),
            from_sheet: self.choices.link.is_some(),
            ..AttackStep::of(rolled, result, assessment.threat)
        })
    }

    /// What an attack costs its maker: a missile, a maneuver, one of the turn's actions.
    fn cost_of(&self, assessment: &Assessment, row: &Row, attack: &AttackStep) -> Change {
        let (missile, referee) = (assessment.missile(), self.referee);
        let is_counted = |count: f64| count > 0.0 && referee.rules().missiles.use_up;
        let used = missile
            .filter(|missile| missile.count.is_some_and(is_counted))
            .map(|missile| missile.name.clone());
        let stays_whole =
            missile.filter(|missile| missile.is_let_go() && missile.source != Source::Typed && !attack.riders.bursts());
        let lying = stays_whole.zip(attack.flight.clone()).map(|(missile, flight)| {
            let target = assessment.targets.first().cloned();
            Fact::Lying(Lying {
                name: missile.name.clone(),
                flight,
                target,
                is_secret: !referee.setup.viewer.rolls_openly,
            })
        });
        let maneuver = self
            .maneuver_taken_with(row)
            .zip(self.by.seat())
            .map(|(maneuver, seat)| {
                let before = self.by.token.as_ref().and_then(|token| token.host_maneuver.clone());
                let (combat, round) = (seat.combat.clone(), seat.round);
                Fact::Maneuver(TakenManeuver {
                    maneuver,
                    is_melee: missile.is_none(),
                    before,
                    combat,
                    round,
                })
            });
        let actions = row
            .arete
            .iter()
            .flat_map(|(plan, declared)| turn_facts(self.by, Some(declared), Some(plan.used)));
        Change {
            used,
            ..Change::default()
        }
        .with(lying)
        .with(maneuver)
        .with(actions)
    }

    fn success_roll(&self, assessment: &Assessment, row: &Row) -> Ruling<SuccessRoll> {
        let is_melee = assessment.missile().is_none();
        let listed = self
            .choices
            .link
            .as_ref()
            .and_then(|link| Some(link.weapon.as_ref()?.level));
        let roll = SuccessRoll {
            replaced: row.replaced.clone(),
            maneuver: self
                .maneuver_taken_with(row)
                .and_then(|own| self.referee.host().maneuver_id(own, is_melee).cloned()),
            ..SuccessRoll::new(
                row.check.clone(),
                &row.modifiers,
                &self.referee.board_under(self.by)?.units,
            )
        };
        Ok(roll.starting_from(
            listed,
            if row.arete.is_some() {
                "assault.toBattleSkill"
            } else {
                "throw.toLevel"
            },
        ))
    }
}

impl Assessment {
    /// In yards. There is none for what does not burst.
    pub(in crate::referee) fn blast_radius(&self, row: &Row) -> Option<f64> {
        self.line.radius.or(row.throw.as_ref()?.plan.blast_radius)
    }
}

impl AreteBlow {
    fn of(plan: &arete::AreteAttackPlan, assessment: &Assessment) -> Self {
        let is_unarmed = matches!(assessment.weapon, super::super::attack::loadout::Weapon::Unarmed(_));
        Self {
            incoming: plan.incoming.clone(),
            lethal_percent: plan.lethal_percent,
            factor: plan.factor,
            hold: plan.hold.clone(),
            fells: plan.fells,
            spoils: plan.spoils,
            contest: plan.contest,
            method: if is_unarmed {
                assessment.weapon.name().to_owned()
            } else {
                String::new()
            },
        }
    }
}

/// The attack without the Extra Effort that has failed, if the user still wants to make it.
fn without_effort(
    taking: &Taking<'_>,
    attacker: &Attacker<'_>,
    planned: &Assessment,
    is_known: bool,
) -> Ruling<Assessment> {
    let choices = AttackChoices {
        effort: None,
        ..attacker.choices.clone()
    };
    let plain = attacker.choosing(&choices).assess(&planned.weapon)?;
    let row = attacker.chosen_row(&plain)?;
    if let Some(throw) = row.throw.as_ref().filter(|_| is_known) {
        let max = Text::distance(throw.plan.max, &taking.referee.board_under(&taking.by)?.units);
        let lines = [vec![say!("throw.shorter", max = max)], row.objections.clone()].concat();
        taking.consent("shorter", say!("throw.shorterTitle"), lines, say!("throw.throwShorter"))?;
    }
    Ok(plain)
}

pub(super) fn take(taking: &Taking<'_>, choices: &AttackChoices) -> Taken {
    let (referee, by) = (taking.referee, &*taking.by);
    let loadout = referee.loadout(by, &choices.typed)?;
    let attacker = Attacker {
        referee,
        by,
        loadout: &loadout,
        choices,
    };
    let Some(weapon) = attacker.weapon()? else {
        return if choices.link.is_some() {
            Ok(None)
        } else {
            Err(refuse!("nothingToThrow", name = by.name()))
        };
    };
    let mut assessment = attacker.assess(&weapon)?;
    let row = attacker.chosen_row(&assessment)?;
    // The game system's dialog shows a link's objections, beside its total.
    if choices.link.is_none() {
        let is_throw = assessment.missile().is_some_and(|missile| !missile.is_shot());
        let group = if is_throw {
            "throw"
        } else if row.arete.is_some() {
            "assault"
        } else {
            "melee"
        };
        taking.overrule(group, row.objections.clone())?;
        if let Some((plan, declared)) = row
            .arete
            .as_ref()
            .filter(|(plan, _)| plan.contest == Some(arete::ContestKind::Slam))
        {
            let slam = ContestChoice::new(arete::ContestKind::Slam, assessment.targets.clone());
            return contest::take(
                taking,
                &ContestChoice {
                    declared: Some(declared.clone()),
                    used: Some(plan.used),
                    ..slam
                },
            );
        }
    }

    let thrown = assessment.thrown.as_ref();
    let rolled_for_it = taking.earlier().into_iter().find(|card| card.step.effort().is_some());
    let effort = rolled_for_it.or_else(|| thrown?.paid_effort.clone());
    let is_effort_due = effort.is_none() && thrown.is_some_and(|thrown| thrown.effort.is_some());
    let first = is_effort_due.then(|| {
        let percent = choices.effort.unwrap_or(0.0);
        taking.request(Choice::Effort(EffortChoice {
            percent,
            motivated: choices.motivated,
            is_agreed: choices.link.is_none(),
        }))
    });
    if let Some((card, result)) = effort
        .as_ref()
        .and_then(|card| Some((card, &card.step.effort()?.result)))
    {
        if !result.throws {
            return Ok(None);
        }
        if !result.boosted {
            assessment = without_effort(taking, &attacker, &assessment, card.is_visible)?;
        }
    }
    let row = attacker.chosen_row(&assessment)?;
    let roll = SuccessRoll {
        first,
        ..attacker.success_roll(&assessment, row)?
    };
    if roll.first.is_some() {
        return Err(Need::Roll(roll).into());
    }

    let attack = attacker.attack_from(&assessment, row, taking.roll(roll)?)?;
    let change = attacker.cost_of(&assessment, row, &attack);
    let landing = LandChoice {
        attack: taking.id().to_owned(),
        aloft: choices.aloft,
    };
    let next = attack.at_spot.then(|| taking.request(Choice::Land(landing)));
    taking
        .card(attack, None)
        .answering(effort.as_ref().map(|card| card.id.as_str()))
        .changing(change)
        .followed_by(next)
        .done()
}
