//! A weapon's damage line: its dice, and the follow-ups, linked damage and fragments that go with them.

use super::super::super::prelude::*;
use crate::hit::Critical;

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

    pub(in crate::referee::steps) fn count(&self) -> Ruling<i32> {
        Ok(text::read::<text::Damage>("damage", &self.dice)?.dice)
    }

    pub(in crate::referee::steps) fn points_on(&self, faces: Vec<i32>) -> Ruling<i32> {
        let rolled = dice::DamageRolled {
            damage: self.dice.as_str().into(),
            kind: self.kind,
            faces,
        };
        Ok(dice::total_damage(&rolled)?.points)
    }

    /// The points of some hits, on plain dice.
    pub(super) fn rolled(&self, taking: &Taking<'_>, hits: u32, is_shown: bool) -> Ruling<Vec<i32>> {
        (0..hits)
            .map(|_| self.points_on(taking.dice(self.count()?, is_shown)?.to_vec()))
            .collect()
    }

    /// Whether the game system rolls it. GGA would drop the divisor and the multiplier of a fixed amount.
    pub(super) fn is_rolled_by_host(&self, referee: &Referee<'_>) -> bool {
        referee.host().rolls_damage && self.count().is_ok_and(|count| count > 0)
    }

    /// What follows the dice in its text, such as `(2) imp`.
    pub(super) fn suffix(&self, flags: &[String]) -> Vec<String> {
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

    pub(in crate::referee::steps) fn dice(&self) -> DamageDice {
        DamageDice {
            dice: self.dice.clone(),
            kind: Some(self.kind),
            divisor: self.divisor,
            explosive: false,
        }
    }

    pub(in crate::referee::steps) fn described(&self) -> Text {
        Text::of("link", self.link).with("damage", self.dice().written(&self.flags))
    }

    pub(super) fn rolled(&self, taking: &Taking<'_>, hits: u32) -> Ruling<Self> {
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

    /// How far its blast or its fragments reach, in yards. There is none for what does not burst.
    pub(in crate::referee) fn burst_yards(&self) -> Option<f64> {
        self.radius.into_iter().chain(self.fragment_yards).reduce(f64::max)
    }

    pub(in crate::referee) fn notes(&self) -> Vec<Text> {
        let further = self.extras.iter().chain(&self.fragments).map(ExtraDamage::described);
        further
            .chain(self.unread.iter().map(|text| say!("damage.unread", text = text)))
            .collect()
    }

    /// Whether a link rolls this line's own damage. Where the line is not known, its type has to do.
    pub(super) fn is_rolled_by(&self, link: &text::Damage, kind: Option<DamageType>) -> bool {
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
