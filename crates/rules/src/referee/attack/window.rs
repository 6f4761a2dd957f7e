//! What an attack window shows: the weapons, a row for each maneuver, and what the map should draw for each.

use super::{
    super::{
        character::SheetRow,
        fighter::{holds::method_name, warrior::Declared},
        prelude::*,
        steps::{attack::Aim, landing::Burst},
        take::is_own_modifier,
    },
    Assessment, AttackChoices, Attacker, Row,
    loadout::{BY_WEIGHT, Loadout, Missile, Source, Weapon},
    missile_rows::row_title,
};
use crate::{rounding, text::Written};

/// The bar for reach is a little longer than the furthest thing on it.
const BAR_ROOM: f64 = 1.03;
/// How many missiles, and how many melee weapons, get a button of their own.
const MISSILE_BUTTONS: usize = 5;
const MELEE_BUTTONS: usize = 3;

given! {
    pub(in crate::referee) struct AttackQuery {
        pub(in crate::referee) by: TokenRef,
        pub(in crate::referee) choices: AttackChoices,
    }
}

shown! {
    #[derive(Default)]
    pub(in crate::referee) struct AttackView {
        /// The key of the weapon that the rows are for.
        weapon: Option<String>,
        weapons: Vec<WeaponOption>,
        /// The maneuver of the row that a roll would take, if none were picked.
        chosen: Option<Maneuver>,
        missile: Option<MissileDetails>,
        is_melee: bool,
        /// What it is aimed at, and the penalty for that range.
        aim: Option<Text>,
        penalty: Option<Text>,
        /// The location, as this target's sheet names it, and those that can be aimed at.
        location: Aim,
        locations: Vec<LocationOption>,
        notes: Vec<Text>,
        warnings: Vec<Text>,
        rows: Vec<RowView>,
        mixes: Vec<MixView>,
        /// The modifiers that can be overruled. A maneuver's differs from row to row, and is not among them.
        overrulable: Vec<Overrulable>,
        can_try_effort: bool,
        /// The percent of an Extra Effort that has been paid for and not spent.
        paid_effort: Option<f64>,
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

    pub(in crate::referee) struct WeaponOption {
        key: String,
        label: Text,
        /// The label of its button, if it is among the first few.
        button: Option<Text>,
        is_melee: bool,
    }

    pub(in crate::referee) struct LocationOption {
        name: String,
        penalty: Option<i32>,
    }

    pub(in crate::referee) struct MissileDetails {
        name: String,
        source: Source,
        is_shot: bool,
        is_unsure: bool,
        most_shots: Option<i32>,
        weight: Option<String>,
        listed: Option<ListedFigures>,
        inferred: Option<throwing::Weapon>,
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
        title: Text,
        chance: Text,
        ranges: Option<Text>,
        damage: Option<Text>,
        defense: Option<Text>,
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

    /// ARETE's own window, which shows one declared attack.
    #[derive(Default)]
    pub(in crate::referee) struct DeclarationView {
        /// Each weapon and unarmed method, with the location that it is usually aimed at.
        means: Vec<MeansOption>,
        declared: Declared,
        usual_fighting: arete::Fighting,
        is_in_combat: bool,
        measured_speed: f64,
        has_extra_actions: bool,
        summary: Option<Text>,
        objections: Vec<Text>,
        working: Vec<ShownLine>,
        roll_label: Option<Text>,
    }

    pub(in crate::referee) struct MeansOption {
        key: String,
        label: Text,
        location: Option<String>,
    }
}

/// A row's name, with as much more as tells it from the other rows.
fn row_name<'a>(row: &SheetRow, all: impl Iterator<Item = &'a SheetRow>) -> String {
    let twins: Vec<&SheetRow> = all
        .filter(|other| other.key != row.key && other.name == row.name)
        .collect();
    let has_same_mode = twins.iter().any(|twin| twin.mode == row.mode);
    let parts = [
        (&row.name, true),
        (&row.mode, !twins.is_empty()),
        (&row.damage, has_same_mode),
    ];
    let parts = parts
        .into_iter()
        .filter(|(part, is_needed)| *is_needed && !part.is_empty());
    parts.map(|(part, _)| part.as_str()).collect::<Vec<_>>().join(", ")
}

fn weight_text(weight: &Written, bare_unit: text::WeightUnit) -> Text {
    let Ok(read) = weight.read::<text::Weight>("weight") else {
        return weight.to_string().into();
    };
    let unit = Text::of("weightSymbol", read.unit.unwrap_or(bare_unit));
    say!("unit.distance", value = Text::number(read.value, 2), unit = unit)
}

impl Loadout {
    fn missile_option(&self, missile: &Missile, has_button: bool) -> WeaponOption {
        let rows = self.missiles.iter().filter_map(Missile::sheet_row);
        let name = missile
            .sheet_row()
            .map_or_else(|| missile.name.clone(), |row| row_name(row, rows));
        let full = match (missile.source, &missile.weight) {
            (Source::Typed, _) => say!("throw.byWeight"),
            (Source::Item, Some(weight)) => say!(
                "throw.item",
                name = &name,
                weight = weight_text(weight, self.weight_unit)
            ),
            _ => (&name).into(),
        };
        let is_lone_item = |count: &f64| missile.source == Source::Item && rounding::nearest(*count) == 1;
        let count = missile
            .count
            .filter(|count| missile.source != Source::Typed && !is_lone_item(count));
        let short = missile.count.map_or_else(
            || (&name).into(),
            |count| say!("throw.times", name = &name, count = count),
        );
        WeaponOption {
            key: missile.key.clone(),
            label: count.map_or_else(
                || full.clone(),
                |count| count!("throw.count", count, name = full.clone()),
            ),
            button: has_button.then_some(short),
            is_melee: false,
        }
    }

    fn options(&self) -> Vec<WeaponOption> {
        let mut buttons = 0..MISSILE_BUTTONS;
        let missiles = self.missiles.iter();
        let missiles =
            missiles.map(|missile| self.missile_option(missile, missile.is_weapon() && buttons.next().is_some()));
        let arms = self.arms();
        let melee = arms.iter().enumerate().map(|(index, row)| {
            let name = row_name(row, arms.iter().copied());
            // A spear that can be thrown too says which use this is.
            let is_thrown = self
                .missiles
                .iter()
                .any(|missile| missile.source == Source::Weapon && missile.name == name);
            let label = if is_thrown {
                say!("melee.inHand", name = name)
            } else {
                name.into()
            };
            WeaponOption {
                key: row.key.clone(),
                button: (index < MELEE_BUTTONS).then(|| label.clone()),
                is_melee: true,
                label,
            }
        });
        missiles.chain(melee).collect()
    }
}

impl Attacker<'_> {
    /// The bands of one maneuver, or else of a plain throw and of how much further an All-Out one goes.
    fn bands(&self, assessment: &Assessment, maneuver: Option<Maneuver>) -> Option<ThrowBands> {
        let throw_with = |maneuver| assessment.row(maneuver)?.throw.as_ref();
        let throw = throw_with(maneuver.unwrap_or_default())?;
        let is_any_direction = self.choices.run.is_some() || self.sport().is_some_and(|known| known.sport.twirl);
        Some(ThrowBands {
            reach: throw.plan.standing,
            further: throw_with(Maneuver::AllOutStrong)
                .filter(|_| maneuver.is_none())
                .map(|far| far.plan.standing),
            forward_yards: is_any_direction.then_some(throw.forward_yards),
        })
    }

    fn row_view(&self, assessment: &Assessment, row: &Row, units: &Units) -> RowView {
        let defense = Text::of("defenseCost", row.defense);
        let is_usual = match row.maneuver {
            Maneuver::AllOutDetermined => assessment.missile().is_none_or(Missile::is_shot),
            maneuver => matches!(maneuver, Maneuver::Attack | Maneuver::AllOutStrong),
        };
        let bonus_of = if assessment.missile().is_some() {
            Maneuver::Attack
        } else {
            row.maneuver
        };
        let damage = row
            .damage
            .as_ref()
            .and_then(|damage| damage.with(bonus_of, hit::Critical::Normal, None).ok());
        let damage = damage.map(|damage| super::DamageDice::of(&damage).written(&assessment.line.flags));
        let view = RowView {
            maneuver: row.maneuver,
            is_usual,
            title: (&row.title).into(),
            chance: say!("throw.chance", chance = Text::percent(row.chance), target = row.target),
            ranges: None,
            damage: damage.map(Text::from),
            defense: None,
            wounds: None,
            objections: (!row.objections.is_empty()).then(|| Text::joined(row.objections.clone(), " ")),
            bar: None,
            bands: None,
        };
        let Some(throw) = &row.throw else {
            let reach = Text::distance(assessment.reach.into(), units);
            return RowView {
                ranges: (row.arete.is_none() && assessment.missile().is_none())
                    .then(|| say!("melee.reach", reach = reach, defense = defense)),
                ..view
            };
        };
        let (half, max) = (throw.plan.half_damage, throw.plan.max);
        let yards = assessment.measurement.as_ref().map(|measured| measured.yards);
        let furthest = assessment
            .rows
            .iter()
            .filter_map(|row| Some(row.throw.as_ref()?.plan.max))
            .chain(yards)
            .fold(1.0, f64::max);
        let share = |yards: f64| rounding::nearest(100.0 * yards / (BAR_ROOM * furthest));
        let ranges = half.map_or_else(
            || say!("throw.rangeOnly"),
            |half| say!("throw.ranges", half = Text::length(half, units)),
        );
        RowView {
            ranges: Some(ranges.with("max", Text::distance(max, units))),
            damage: view.damage.clone().map(|damage| {
                if throw.halved {
                    say!("throw.halfDamage", damage = damage)
                } else {
                    damage
                }
            }),
            defense: Some(defense),
            wounds: self
                .wound_chance(assessment, row)
                .map(|chance| say!("throw.wounds", chance = Text::percent(chance))),
            bar: Some(ReachBar {
                half: share(half.unwrap_or(max)),
                max: share(max),
                target: yards.map(share),
            }),
            bands: self.bands(assessment, Some(row.maneuver)),
            ..view
        }
    }

    fn mix_view(&self, assessment: &Assessment, mix: &throwing::Mix, units: &Units) -> Ruling<MixView> {
        let effort = Some(mix.extra_effort_percent).filter(|percent| *percent > 0.0);
        let run = mix.moved_yards / units.yards_per_unit;
        let choices = AttackChoices {
            effort,
            run: Some(run),
            ..self.choices.clone()
        };
        let attacker = self.choosing(&choices);
        let mixed = attacker.assess(&assessment.weapon)?;
        let will_roll = mixed
            .thrown
            .as_ref()
            .and_then(|thrown| thrown.effort.as_ref())
            .filter(|_| mix.fp_cost > 0);
        let chance = mixed.row(mix.maneuver).map_or(0.0, |row| row.chance) * will_roll.map_or(1.0, |roll| roll.chance);
        let mut parts = vec![Text::from(&row_title(assessment.is_shot(), mix.maneuver))];
        parts.extend(
            (mix.moved_yards > 0.0).then(|| say!("throw.mixRun", run = Text::distance(mix.moved_yards, units))),
        );
        parts.extend(effort.map(|percent| say!("throw.mixEffort", percent = percent)));
        let mut price = vec![Text::of("defenseCost", mix.defense)];
        price.extend(
            will_roll
                .into_iter()
                .flat_map(|_| [say!("throw.mixFp", fp = mix.fp_cost), say!("throw.mixWill")]),
        );
        Ok(MixView {
            title: Text::joined(parts, ", "),
            chance: Text::percent(chance),
            price: Text::joined(price, " · "),
            maneuver: mix.maneuver,
            effort,
            run,
            bands: attacker.bands(&mixed, Some(mix.maneuver)),
        })
    }

    fn aim_text(&self, assessment: &Assessment, units: &Units) -> Ruling<Text> {
        let Some(measured) = &assessment.measurement else {
            return Ok(if self.choices.for_distance {
                say!("throw.distanceNote")
            } else {
                say!("throw.noTarget")
            });
        };
        let yards = if assessment.missile().is_some() {
            measured.yards
        } else {
            measured.ground_yards
        };
        let own_elevation = self.referee.placement(self.by)?.footprint.elevation;
        let floor = self
            .choices
            .sight
            .floor
            .as_ref()
            .filter(|floor| (floor.elevation - own_elevation).abs() > rounding::NOISE);
        let text = match (assessment.targets.first(), floor) {
            (Some(target), _) => say!("throw.target", name = self.referee.name_of(target)),
            (None, Some(floor)) => say!("throw.spotAtElevation", elevation = floor.elevation),
            (None, None) => say!("throw.spot"),
        };
        Ok(text.with("distance", Text::distance(yards, units)))
    }

    fn notes_on(&self, assessment: &Assessment) -> Vec<Text> {
        let Some(thrown) = &assessment.thrown else {
            return assessment.line.notes();
        };
        let plain = assessment.rows.first().and_then(|row| row.throw.as_ref());
        let is_hopeless = plain.is_some_and(|plain| plain.zone == Some(map::Zone::Beyond)) && thrown.mixes.is_empty();
        let effort = thrown.effort.as_ref().map(|roll| match &thrown.paid_effort {
            None => say!(
                "throw.effortRoll",
                target = roll.target,
                chance = Text::percent(roll.chance)
            ),
            Some(paid) if paid.is_visible => say!("throw.effortInHand", percent = self.choices.effort.unwrap_or(0.0)),
            Some(_) => say!("throw.effortSecret"),
        });
        let hopeless = is_hopeless.then(|| say!("throw.nothingReaches", name = self.by.name()));
        hopeless
            .into_iter()
            .chain(assessment.line.notes())
            .chain(effort)
            .collect()
    }

    fn warnings_on(&self, assessment: &Assessment) -> Ruling<Vec<Text>> {
        let Loadout {
            character,
            arsenal,
            might,
            ..
        } = self.loadout;
        let mut warnings = Vec::new();
        if assessment.missile().is_some() {
            warnings.extend(character.sheet.unreadable.iter().map(|own| {
                say!(
                    "throw.unreadable",
                    name = Text::key(format!("field.{}", own.field)),
                    text = &own.text,
                    value = own.value
                )
            }));
            let board = self.referee.board_under(self.by)?;
            warnings.extend(board.unit_fault.map(|fault| {
                let unit = if board.units.label.is_empty() {
                    say!("unit.yards")
                } else {
                    (&board.units.label).into()
                };
                Text::of("throw.unitAssumed", fault)
                    .with("unit", unit)
                    .with("yards", Text::number(board.units.yards_per_unit, 2))
            }));
            warnings
                .extend((arsenal.looks_kyos && might.scale != strength::Scale::Kyos).then(|| say!("throw.looksKyos")));
        }
        let taken = self
            .referee
            .maneuver_of(self.by)
            .taken
            .filter(|taken| *taken != Maneuver::Attack && !self.referee.is_arete());
        warnings.extend(taken.map(|taken| say!("throw.stanceKept", maneuver = Text::of("maneuver", taken))));
        Ok(warnings)
    }

    fn add_rows(&self, view: &mut AttackView, assessment: &Assessment) -> Ruling<()> {
        let units = &self.referee.board_under(self.by)?.units;
        let measured = assessment
            .measurement
            .as_ref()
            .filter(|_| assessment.missile().is_some());
        view.aim = Some(self.aim_text(assessment, units)?);
        view.penalty = measured
            .map(|measured| measured.penalty)
            .filter(|penalty| *penalty != 0)
            .map(Text::signed);
        view.run = measured.map_or(0.0, |measured| measured.forward_yards) / units.yards_per_unit;
        view.notes = self.notes_on(assessment);
        view.warnings = self.warnings_on(assessment)?;
        view.rows = assessment
            .rows
            .iter()
            .map(|row| self.row_view(assessment, row, units))
            .collect();
        view.bands = self.bands(assessment, None);
        view.burst = self.burst_on_target(assessment)?;
        let plain = assessment
            .rows
            .first()
            .filter(|row| row.arete.is_none() || row.throw.is_some());
        let modifiers = plain.map_or(&[][..], |row| {
            row.throw.as_ref().map_or(&row.modifiers, |throw| &throw.modifiers)
        });
        view.overrulable = modifiers
            .iter()
            .filter(|line| {
                is_own_modifier(&WorkingLine {
                    applied: true,
                    ..(*line).clone()
                })
            })
            .map(|line| {
                let label = Text::joined([Text::signed(line.amount.unwrap_or(0)), Text::line(line, units)], " ");
                Overrulable { key: line.key, label }
            })
            .collect();
        if let Some(thrown) = &assessment.thrown {
            view.can_try_effort = thrown.can_try_effort;
            view.mixes = thrown
                .mixes
                .iter()
                .map(|mix| self.mix_view(assessment, mix, units))
                .collect::<Ruling<_>>()?;
        }
        let chosen = self.chosen_row(assessment)?;
        view.chosen = Some(chosen.maneuver);
        if let Some(declaration) = &mut view.arete {
            self.add_declared_attack(declaration, chosen, self.row_view(assessment, chosen, units));
        }
        Ok(())
    }

    fn declaration_view(&self) -> Ruling<DeclarationView> {
        let warrior = self.referee.warrior(self.by, Some(&Declared::default()))?;
        let profile = arete::arete_profile(&warrior)?;
        let option = |weapon: Weapon, label| MeansOption {
            key: weapon.key(),
            label,
            location: None,
        };
        let melee = profile
            .arms
            .iter()
            .map(|index| *index as usize)
            .filter(|index| !warrior.weapons[*index].ranged)
            .map(|index| {
                let arete::AreteWeapon { name, mode, .. } = &warrior.weapons[index];
                let row = self.loadout.character.sheet.melee.get(index).cloned();
                let label = if mode.is_empty() {
                    name.clone()
                } else {
                    format!("{name}, {mode}")
                };
                option(
                    row.map_or_else(|| Weapon::Typed { name: name.clone() }, Weapon::Melee),
                    label.into(),
                )
            });
        let missiles = self
            .loadout
            .missiles
            .iter()
            .filter(|missile| missile.source != Source::Typed)
            .map(|missile| {
                let label = if missile.is_shot() {
                    say!("assault.shot")
                } else {
                    say!("assault.thrown")
                };
                MeansOption {
                    key: missile.key.clone(),
                    label: label.with("name", &missile.name),
                    location: None,
                }
            });
        let methods = profile
            .methods
            .iter()
            .zip(&profile.aimed_parts)
            .map(|(method, part)| MeansOption {
                location: self
                    .location_of(*part)
                    .filter(|(_, penalty)| *penalty != 0)
                    .map(|(name, _)| name),
                ..option(Weapon::Unarmed((*method).to_owned()), (&method_name(method)).into())
            });
        Ok(DeclarationView {
            means: melee.chain(missiles).chain(methods).collect(),
            declared: self.referee.declared_by(self.by),
            usual_fighting: self.usual_fighting(),
            is_in_combat: self.by.seat().is_some(),
            measured_speed: warrior.stance.yards_per_second,
            has_extra_actions: profile.extra_actions > 0,
            ..DeclarationView::default()
        })
    }

    fn add_declared_attack(&self, view: &mut DeclarationView, row: &Row, shown: RowView) {
        let Some((plan, _)) = &row.arete else { return };
        let target = self.target();
        let against = target
            .as_ref()
            .map(|target| say!("assault.against", name = target.name()));
        let mut summary = vec![against.unwrap_or_else(|| say!("assault.noTarget"))];
        if plan.contest == Some(arete::ContestKind::Slam) {
            view.roll_label = Some(say!("contest.kind.slam"));
        } else {
            let lands = plan
                .lands
                .filter(|_| target.is_some_and(|target| self.referee.may_inspect(&target.reference)));
            summary.push(say!("assault.odds", chance = Text::percent(plan.chance)));
            summary.extend(lands.map(|chance| say!("assault.lands", chance = Text::percent(chance))));
            view.working = ShownLine::plain(plan.steps.iter().chain(&row.modifiers));
            view.roll_label = Some(say!("assault.roll", target = plan.target));
        }
        summary.extend(shown.damage.map(|damage| say!("assault.damage", damage = damage)));
        summary.extend(shown.ranges.map(|ranges| say!("assault.ranges", ranges = ranges)));
        summary.extend(view.is_in_combat.then(|| count!("assault.left", plan.left)));
        view.summary = Some(Text::joined(summary, " "));
        view.objections.clone_from(&row.objections);
    }
}

fn details_of(missile: &Missile) -> MissileDetails {
    let range = |row: &SheetRow| row.range.as_ref().map(Written::to_string).unwrap_or_default();
    MissileDetails {
        name: missile.name.clone(),
        source: missile.source,
        is_shot: missile.is_shot(),
        is_unsure: missile.is_unsure,
        most_shots: missile.most_shots(),
        weight: missile.weight.as_ref().map(Written::to_string),
        listed: missile.sheet_row().map(|row| ListedFigures {
            range: range(row),
            damage: row.damage.clone(),
            level: row.level,
        }),
        inferred: missile.inferred().cloned(),
    }
}

impl Referee<'_> {
    pub(in crate::referee) fn attack_rows(&self, AttackQuery { by, choices }: &AttackQuery) -> Ruling<AttackView> {
        let by = self.require(by)?;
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
        let mut view = AttackView {
            weapon: weapon.as_ref().map(Weapon::key),
            weapons: loadout.options(),
            is_melee: weapon.is_some() && missile.is_none(),
            missile: missile.map(details_of),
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
            paid_effort: self.unspent_effort(&by).and_then(|card| card.step.effort()?.percent),
            sports: loadout
                .arsenal
                .sports
                .iter()
                .map(|known| known.sport.skill.clone())
                .collect(),
            techniques: attacker
                .techniques()
                .iter()
                .map(|technique| technique.name.clone())
                .collect(),
            thrower: ThrowerDetails {
                throwing_st: loadout.arsenal.throwing_st,
                object_level: loadout.arsenal.object_level,
                inferred_unit: loadout.arsenal.weight_unit,
                weight_unit: loadout.weight_unit,
            },
            arete: self.is_arete().then(|| attacker.declaration_view()).transpose()?,
            ..AttackView::default()
        };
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
                if let Err(halt) = attacker
                    .assess(&weapon)
                    .and_then(|assessment| attacker.add_rows(&mut view, &assessment))
                {
                    view.warnings = vec![halt.explained()];
                }
            }
        }
        Ok(view)
    }

    /// The bands of a plain throw of a token's usual missile, with the skill last used for that.
    pub(in crate::referee) fn usual_bands(&self, token: &TokenRef) -> Ruling<Option<ThrowBands>> {
        let is_able = |by: &Rc<Fighter>| by.has_sheet && !self.statuses_of(by).iter().any(|status| status.is_out());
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
        Ok(attacker.bands(&attacker.missile_rows(missile)?, None))
    }
}
