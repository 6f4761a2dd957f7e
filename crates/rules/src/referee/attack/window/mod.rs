//! What an attack window shows: the weapons, a row for each maneuver, and what the map should draw for each.

mod declaration;
mod rows;
mod turn;
mod weapons;

pub(in crate::referee) use turn::WeaponName;
use turn::{Chip, CoverView, ManeuverMenu};

use super::{
    super::{
        fighter::warrior::Declared,
        prelude::*,
        steps::{attack::Aim, landing::Burst, ready::HandsView},
    },
    AttackChoices, Attacker,
    loadout::{BY_WEIGHT, Loadout},
    toss::Toss,
    weapon::{Source, Weapon},
};
use crate::nouns::DefenseCost;

const EFFORTS: [i32; 8] = [5, 10, 15, 20, 25, 30, 40, 50];
const DECEPTIONS: [i32; 6] = [-1, -2, -3, -4, -5, -6];

given! {
    pub(in crate::referee) struct AttackQuery {
        pub(in crate::referee) by: TokenRef,
        pub(in crate::referee) choices: AttackChoices,
        /// The ids of the steps that have been taken for its sake, while the game system's dialog is open.
        #[serde(default)]
        pub(in crate::referee) earlier: Vec<String>,
    }
}

shown! {
    #[derive(Default)]
    pub(in crate::referee) struct AttackView {
        /// The weapon that the rows are for.
        weapon: Option<WeaponName>,
        weapons: Vec<WeaponOption>,
        /// The maneuver of the row that a roll would take, if none were picked.
        chosen: Option<Maneuver>,
        missile: Option<MissileDetails>,
        is_melee: bool,
        hands: Option<HandsView>,
        /// Whether a hit location can be aimed at, and whether a chink in the armor can.
        takes_location: bool,
        takes_chinks: bool,
        /// Whether any maneuver's blow can be made a Rapid Strike.
        takes_rapid: bool,
        /// Whether it can be thrown for distance, at nothing.
        takes_distance: bool,
        /// What it is aimed at, how far that is, and the penalty for that range.
        aim: Option<Text>,
        distance: Option<Text>,
        penalty: Option<Text>,
        /// The location, as this target's sheet names it, and those that can be aimed at.
        location: Aim,
        locations: Vec<LocationOption>,
        /// Which of the turn's blows it is, if it is not the first. The window stays open for that.
        blow: Option<Text>,
        chips: Vec<Chip>,
        cover: Option<CoverView>,
        /// The turns of Aim or Evaluate to offer.
        turn_counts: Vec<i32>,
        maneuvers: Vec<ManeuverMenu>,
        /// How many of its missiles it can have back without fetching them. In a combat there are none.
        recoverable: usize,
        notes: Vec<Text>,
        warnings: Vec<Text>,
        /// At a friend, the rows that come before the rest.
        tosses: Vec<TossView>,
        rows: Vec<RowView>,
        mixes: Vec<MixView>,
        /// The modifiers that can be overruled. A maneuver's differs from row to row, and is not among them.
        overrulable: Vec<Overrulable>,
        can_try_effort: bool,
        /// The boosts of Extra Effort to offer, in percent, and the penalties to a defense of a Deceptive Attack.
        efforts: Vec<i32>,
        deceptions: Vec<i32>,
        /// Whether a run-up, or a sport skill, could help.
        takes_run: bool,
        takes_sport: bool,
        /// The percent of Extra Effort that counts: one that has been paid for, and none once it has failed.
        effort: Option<f64>,
        /// Whether its Will roll has been made.
        is_effort_rolled: bool,
        /// The run-up that the token's own move gives, in the scene's units.
        run: f64,
        sports: Vec<String>,
        techniques: Vec<String>,
        /// The bands of a plain throw, with how much further an All-Out one goes.
        bands: Option<ThrowBands>,
        /// What a throw at a spot would catch, if it were on target.
        burst: Option<Burst>,
        /// What the rules make of the thrower, for the form that corrects it.
        thrower: ThrowerDetails,
        arete: Option<DeclarationView>,
    }

    /// What can be corrected about a thrower and its usual missile.
    pub(in crate::referee) struct ThrowerView {
        weapon: Option<WeaponName>,
        missile: Option<MissileDetails>,
        thrower: ThrowerDetails,
    }

    pub(in crate::referee) struct WeaponOption {
        key: String,
        label: Text,
        /// The label of its chip, if it is among the first few.
        button: Option<Text>,
        is_melee: bool,
        /// Whether it is gone after this throw, so that nothing is to be remembered for it.
        is_fleeting: bool,
        /// Where an unarmed method is usually aimed.
        location: Option<String>,
    }

    pub(in crate::referee) struct LocationOption {
        name: String,
        penalty: Option<i32>,
    }

    pub(in crate::referee) struct MissileDetails {
        name: Text,
        source: Source,
        is_shot: bool,
        is_unsure: bool,
        most_shots: Option<i32>,
        energy: Option<Stepper>,
        /// The seconds for which it is held once it is lit.
        held_seconds: Option<Stepper>,
        /// The seconds of its fuse, whether or not they count now.
        fuse: Option<i32>,
        weight: Option<String>,
        listed: Option<ListedFigures>,
        inferred: Option<throwing::Weapon>,
    }

    /// A number that is stepped up and down.
    pub(in crate::referee) struct Stepper {
        value: i32,
        label: Text,
        /// There is none at the end of its span.
        less: Option<i32>,
        more: Option<i32>,
    }

    pub(in crate::referee) struct TossView {
        toss: Toss,
        title: Text,
        chance: Text,
        note: Option<Text>,
        objections: Option<Text>,
    }

    /// What the sheet itself says of a missile.
    pub(in crate::referee) struct ListedFigures {
        range: String,
        damage: String,
        level: i32,
    }

    #[derive(Default)]
    pub(in crate::referee) struct ThrowerDetails {
        throwing_st: i32,
        object_level: i32,
        /// The unit that the sheet suggests, and the one in use.
        inferred_unit: text::WeightUnit,
        weight_unit: text::WeightUnit,
    }

    pub(in crate::referee) struct RowView {
        maneuver: Maneuver,
        /// Whether it is shown without being asked for.
        is_usual: bool,
        /// Whether it is the one to take, unless the user has another in mind.
        is_best: bool,
        /// What it leaves of the defenses.
        cost: DefenseCost,
        title: Text,
        chance: Text,
        ranges: Option<Text>,
        damage: Option<Text>,
        defense: Text,
        wounds: Option<Text>,
        objections: Option<Text>,
        bar: Option<ReachBar>,
        bands: Option<ThrowBands>,
    }

    /// In percent of a bar that all rows share.
    pub(in crate::referee) struct ReachBar {
        half: i32,
        max: i32,
        target: Option<i32>,
    }

    /// A maneuver, a run-up and an effort that reach a target which a plain throw does not.
    pub(in crate::referee) struct MixView {
        title: Text,
        chance: Text,
        price: Text,
        maneuver: Maneuver,
        effort: Option<f64>,
        /// In the scene's units.
        run: f64,
        bands: Option<ThrowBands>,
    }

    pub(in crate::referee) struct Overrulable {
        key: crate::LineKey,
        label: Text,
    }

    pub(in crate::referee) struct ThrowBands {
        reach: map::Reach,
        further: Option<map::Reach>,
        /// A typed run-up, or a twirl, counts in whichever direction the throw goes.
        forward_yards: Option<f64>,
    }

    /// What ARETE adds to the window.
    #[derive(Default)]
    pub(in crate::referee) struct DeclarationView {
        declared: Declared,
        usual_fighting: arete::Fighting,
        is_in_combat: bool,
        measured_speed: f64,
        has_extra_actions: bool,
        /// The names of the options that this weapon can take.
        options: Vec<&'static str>,
        summary: Option<Text>,
        working: Vec<ShownLine>,
    }
}

impl ThrowerDetails {
    const fn of(loadout: &Loadout) -> Self {
        Self {
            throwing_st: loadout.arsenal.throwing_st,
            object_level: loadout.arsenal.object_level,
            inferred_unit: loadout.arsenal.weight_unit,
            weight_unit: loadout.weight_unit,
        }
    }
}

impl Attacker<'_> {
    fn add_rows_or_notes(&self, view: &mut AttackView, weapon: Option<Weapon>) {
        let Self {
            referee, by, choices, ..
        } = *self;
        match weapon {
            None => view.notes.extend(
                choices
                    .weapon
                    .is_none()
                    .then(|| say!("throw.nothing", name = by.name())),
            ),
            Some(weapon) if weapon.key() == BY_WEIGHT && choices.weight.is_none() => {
                view.notes.push(say!("throw.typeWeight"));
            }
            // The fields stay, so that whatever was refused can be mended.
            Some(weapon) => {
                if let Err(halt) = self.add_all_rows(view, &weapon) {
                    view.warnings = vec![halt.explained()];
                }
            }
        }
        let is_aim_in_doubt = view.missile.is_some() && !referee.injuries_while_aiming(by).is_empty();
        view.warnings.extend(is_aim_in_doubt.then(|| say!("turn.aimInDoubt")));
    }
}

impl Referee<'_> {
    pub(in crate::referee) fn attack_rows(&self, query: &AttackQuery) -> Ruling<AttackView> {
        let by = self.require(&query.by)?;
        let paid_effort = self.unspent_effort(&by).and_then(|card| card.step.effort()?.percent);
        let is_effort_rolled = !query.earlier.is_empty();
        let choices = &AttackChoices {
            effort: if is_effort_rolled {
                paid_effort
            } else {
                query.choices.effort
            },
            ..query.choices.clone()
        };
        let loadout = self.loadout(&by, &choices.typed)?;
        let attacker = Attacker {
            referee: self,
            by: &by,
            loadout: &loadout,
            choices,
        };
        let weapon = attacker.weapon()?;
        let aimable = attacker.locations().into_iter().filter(|row| row.penalty != Some(0));
        let missile = if let Some(Weapon::Missile(missile)) = &weapon {
            Some(missile)
        } else {
            None
        };
        let is_melee = weapon.is_some() && missile.is_none();
        let is_thrown = missile.is_some_and(|missile| !missile.is_shot());
        let sports = missile.into_iter().flat_map(|missile| attacker.sports_for(missile));
        let sports: Vec<String> = sports.map(|known| known.sport.skill.clone()).collect();
        let techniques = missile.into_iter().flat_map(|missile| attacker.techniques(missile));
        let mut view = AttackView {
            weapon: Some(attacker.name_for(weapon.as_ref())),
            weapons: attacker.options()?,
            cover: attacker.cover_view(),
            // ARETE has no Evaluate.
            turn_counts: if is_melee && self.is_arete() {
                Vec::new()
            } else {
                turn::turn_counts()
            },
            maneuvers: attacker.maneuver_menus(weapon.as_ref())?,
            recoverable: by.seat().map_or_else(|| self.count_recoverable(&by.actor), |_| Ok(0))?,
            is_melee,
            hands: self.hands_for_attack(
                &by,
                weapon
                    .as_ref()
                    .filter(|own| attacker.needs_ready(own))
                    .map(Weapon::name),
            )?,
            takes_location: attacker.takes_location(),
            takes_chinks: attacker.takes_chinks(),
            takes_rapid: is_melee && !self.is_arete(),
            takes_distance: is_thrown,
            missile: missile.map(|missile| attacker.details_of(missile)),
            location: attacker
                .place()
                .map_or_else(|| choices.location.clone(), |place| Aim::At(place.name)),
            locations: aimable
                .map(|row| LocationOption {
                    name: row.name,
                    penalty: row.penalty,
                })
                .collect(),
            can_try_effort: self.rules().missiles.extra_effort,
            efforts: EFFORTS.to_vec(),
            deceptions: if self.is_arete() {
                Vec::new()
            } else {
                DECEPTIONS.to_vec()
            },
            takes_run: is_thrown && self.rules().throwing.run_up,
            takes_sport: is_thrown && !sports.is_empty(),
            effort: paid_effort.or(choices.effort),
            is_effort_rolled: is_effort_rolled || paid_effort.is_some(),
            sports,
            techniques: techniques.map(|technique| technique.name.clone()).collect(),
            thrower: ThrowerDetails::of(&loadout),
            arete: self
                .is_arete()
                .then(|| attacker.declaration_view(weapon.as_ref()))
                .transpose()?,
            ..AttackView::default()
        };
        attacker.add_rows_or_notes(&mut view, weapon);
        Ok(view)
    }

    /// The weapon that the window opens on.
    pub(in crate::referee) fn usual_weapon(&self, query: &AttackQuery) -> Ruling<WeaponName> {
        let by = self.require(&query.by)?;
        let attacker = Attacker {
            referee: self,
            by: &by,
            loadout: &self.loadout(&by, &query.choices.typed)?,
            choices: &query.choices,
        };
        Ok(attacker.name_for(attacker.usual_weapon().as_ref()))
    }

    pub(in crate::referee) fn show_thrower(&self, token: &TokenRef) -> Ruling<ThrowerView> {
        let by = self.require(token)?;
        let loadout = self.loadout(&by, &super::Corrections::default())?;
        let attacker = Attacker {
            referee: self,
            by: &by,
            loadout: &loadout,
            choices: &AttackChoices::default(),
        };
        // An object by weight keeps its corrections in the window that throws it.
        let missile = loadout.usual_missile(true).filter(|own| own.key != BY_WEIGHT);
        Ok(ThrowerView {
            weapon: missile.map(|own| attacker.name_for(Some(&Weapon::Missile(own.clone())))),
            missile: missile.map(|own| attacker.details_of(own)),
            thrower: ThrowerDetails::of(&loadout),
        })
    }

    /// The bands of a plain throw of a token's usual missile, with the skill last used for that.
    pub(in crate::referee) fn usual_bands(&self, token: &TokenRef) -> Ruling<Option<ThrowBands>> {
        let is_able = |by: &Rc<Fighter>| by.has_sheet && !self.is_out(by);
        let Some(by) = self.on_map(token).filter(is_able) else {
            return Ok(None);
        };
        let loadout = self.loadout(&by, &super::Corrections::default())?;
        let Some(missile) = loadout.usual_missile(self.setup.viewer.has_bands_for_shots) else {
            return Ok(None);
        };
        let last = loadout.character.throwing.choices.get(&missile.key);
        let choices = AttackChoices {
            weight: last.and_then(|last| last.weight.clone()),
            sport: last.and_then(|last| last.sport.clone()),
            // The bands are the same whoever is targeted.
            for_distance: true,
            ..AttackChoices::default()
        };
        let attacker = Attacker {
            referee: self,
            by: &by,
            loadout: &loadout,
            choices: &choices,
        };
        Ok(attacker.bands(&attacker.missile_rows(missile, false)?, None))
    }
}
