//! The rows of an attack window, and the notes above them.

use super::super::{
    super::{prelude::*, success_roll::is_own_modifier},
    Assessment, AttackChoices, Attacker, Row,
    loadout::Loadout,
    missile_rows::row_title,
    toss::Toss,
    weapon::{Missile, Weapon},
};
use super::{AttackView, MixView, Overrulable, ReachBar, RowView, ThrowBands, TossView};
use crate::rounding;

/// The bar for reach is a little longer than the furthest thing on it.
const BAR_ROOM: f64 = 1.03;
impl Attacker<'_> {
    /// The bands of one maneuver, or else of a plain throw and of how much further an All-Out one goes.
    pub(super) fn bands(&self, assessment: &Assessment, maneuver: Option<Maneuver>) -> Option<ThrowBands> {
        let throw_with = |maneuver| assessment.row(maneuver)?.throw.as_ref();
        let throw = throw_with(maneuver.unwrap_or_default())?;
        let is_any_direction = self.choices.run.is_some()
            || assessment
                .missile()
                .and_then(|missile| self.sport(missile))
                .is_some_and(|known| known.sport.twirl);
        Some(ThrowBands {
            reach: throw.plan.standing,
            further: throw_with(Maneuver::AllOutStrong)
                .filter(|_| maneuver.is_none())
                .map(|far| far.plan.standing),
            forward_yards: is_any_direction.then_some(throw.forward_yards),
        })
    }

    fn row_view(&self, assessment: &Assessment, row: &Row, units: &Units) -> RowView {
        let bonus_of = if assessment.missile().is_some() {
            Maneuver::Attack
        } else {
            row.maneuver
        };
        let damage = row
            .damage
            .as_ref()
            .and_then(|damage| damage.with(bonus_of, hit::Critical::Normal, None).ok());
        let damage = damage.map(|damage| super::super::DamageDice::of(&damage).written(&assessment.line.flags));
        let is_first = self.earlier_blow().is_none() && !row.is_feint;
        let blows = (row.maneuver.row().attacks + i32::from(row.is_rapid)) * i32::from(is_first);
        // A later blow is a part of the maneuver that the first has taken.
        let earlier = self.earlier_blow().filter(|own| own.leads_to(row.maneuver));
        let cost = earlier.map_or(row.defense, |own| own.maneuver.defense());
        let view = RowView {
            maneuver: row.maneuver,
            is_usual: false,
            is_best: false,
            cost,
            title: (&row.title).into(),
            chance: if row.is_slam() {
                say!("assault.contest")
            } else {
                say!("throw.chance", chance = Text::percent(row.chance), target = row.target)
            },
            ranges: None,
            damage: damage.map(|own| {
                if blows > 1 {
                    say!("turn.times", damage = own, count = blows)
                } else {
                    own.into()
                }
            }),
            defense: Text::of("defenseCost", cost),
            wounds: None,
            objections: (!row.objections.is_empty()).then(|| Text::joined(row.objections.clone(), " ")),
            bar: None,
            bands: None,
        };
        let Some(throw) = &row.throw else { return view };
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

    /// Whether a row is shown without being asked for. Between two blows, only those that can come next are.
    fn is_usual(&self, assessment: &Assessment, maneuver: Maneuver) -> bool {
        match (self.earlier_blow(), maneuver) {
            (Some(earlier), Maneuver::RapidStrike) => earlier.leads_to(maneuver),
            (Some(earlier), _) => maneuver == earlier.next_maneuver(),
            (None, Maneuver::AllOutDetermined) => assessment.missile().is_none_or(Missile::is_shot),
            (None, _) => matches!(
                maneuver,
                Maneuver::Attack | Maneuver::RapidStrike | Maneuver::AllOutStrong | Maneuver::Feint
            ),
        }
    }

    /// The rows that are allowed come first, and of those the one that the token's maneuver means.
    fn row_views(&self, assessment: &Assessment, chosen: Maneuver, units: &Units) -> Vec<RowView> {
        let mut rows: Vec<&Row> = assessment.rows.iter().collect();
        let is_usual = |row: &Row| row.maneuver == chosen || self.is_usual(assessment, row.maneuver);
        // In the game system's dialog a click picks a row, which must not move under the pointer.
        let leads = |row: &Row| row.maneuver == chosen && self.choices.link.is_none();
        rows.sort_by_key(|row| (!row.objections.is_empty(), !leads(row), !is_usual(row)));
        let view = |(place, row): (usize, &Row)| {
            let is_best = place == 0 && row.objections.is_empty();
            RowView {
                is_usual: is_best || is_usual(row),
                is_best,
                ..self.row_view(assessment, row, units)
            }
        };
        rows.into_iter().enumerate().map(view).collect()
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
        let mixed = attacker.assess_attack(&assessment.weapon)?;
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

    fn aim_text(&self, assessment: &Assessment) -> Ruling<Text> {
        if assessment.measurement.is_none() {
            return Ok(if self.choices.for_distance {
                say!("throw.distanceNote")
            } else {
                say!("throw.noTarget")
            });
        }
        let own_elevation = self.referee.placement(self.by)?.footprint.elevation;
        let floor = self
            .choices
            .sight
            .floor
            .as_ref()
            .filter(|floor| (floor.elevation - own_elevation).abs() > rounding::NOISE);
        Ok(match (assessment.targets.first(), floor) {
            (Some(target), _) => self.referee.name_of(target),
            (None, Some(floor)) => say!("throw.spotAtElevation", elevation = floor.elevation),
            (None, None) => say!("throw.spot"),
        })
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
        warnings.extend(self.turn_warning());
        Ok(warnings)
    }

    fn toss_view(&self, missile: &Missile, friend: &Fighter, toss: Toss) -> Ruling<Option<TossView>> {
        let catch = (toss == Toss::Hand && self.referee.may_inspect(&friend.reference))
            .then(|| self.referee.catch_targets(friend));
        let note = catch
            .transpose()?
            .map(|[unready, waiting]| say!("toss.catchesOn", unready = unready, waiting = waiting));
        let group = if self.fuse_of(missile).is_some() {
            "toss.unlit"
        } else {
            "toss.row"
        };
        Ok(self.toss_rows(missile, toss)?.rows.pop().map(|row| TossView {
            toss,
            title: Text::of(group, toss).with("name", self.referee.name_of(&friend.reference)),
            chance: say!("throw.chance", chance = Text::percent(row.chance), target = row.target),
            note,
            objections: (!row.objections.is_empty()).then(|| Text::joined(row.objections, " ")),
        }))
    }

    /// The tosses to a friend, and then the attacks, whichever of them the choices mean.
    pub(super) fn add_all_rows(&self, view: &mut AttackView, weapon: &Weapon) -> Ruling<()> {
        if let (Weapon::Missile(missile), Some(friend)) = (weapon, self.friend()) {
            for toss in crate::shapes::all().into_iter().filter(|_| self.can_toss(missile)) {
                view.tosses.extend(self.toss_view(missile, &friend, toss)?);
            }
        }
        self.add_rows(view, &self.assess_attack(weapon)?)
    }

    fn add_rows(&self, view: &mut AttackView, assessment: &Assessment) -> Ruling<()> {
        let units = &self.referee.board_under(self.by)?.units;
        let measured = assessment
            .measurement
            .as_ref()
            .filter(|_| assessment.missile().is_some());
        view.aim = Some(self.aim_text(assessment)?);
        let yards = |own: &map::Measurement| {
            if assessment.missile().is_some() {
                own.yards
            } else {
                own.ground_yards
            }
        };
        view.distance = assessment
            .measurement
            .as_ref()
            .map(|own| Text::distance(yards(own), units));
        view.blow = self.blow_text(assessment);
        view.penalty = measured
            .map(|measured| measured.penalty)
            .filter(|penalty| *penalty != 0)
            .map(Text::signed);
        view.run = measured.map_or(0.0, |measured| measured.forward_yards) / units.yards_per_unit;
        view.notes = self.notes_on(assessment);
        view.notes.extend(Text::left_to_gm(&self.left_to_gm(assessment)));
        view.warnings = self.warnings_on(assessment)?;
        let chosen = self.chosen_row(assessment)?;
        view.rows = self.row_views(assessment, chosen.maneuver, units);
        view.bands = self.bands(assessment, None);
        view.burst = self.burst_on_target(assessment)?;
        let plain = assessment
            .rows
            .first()
            .filter(|row| row.arete.is_none() || row.throw.is_some());
        let modifiers = plain.map_or(&[][..], |row| {
            row.throw.as_ref().map_or(&row.modifiers, |throw| &throw.modifiers)
        });
        view.chips = self.chips(assessment, modifiers, units);
        view.overrulable = modifiers
            .iter()
            .filter(|line| !super::turn::CHIP_KEYS.contains(&line.key))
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
        view.chosen = Some(chosen.maneuver);
        if let Some(declaration) = &mut view.arete {
            self.add_declared_attack(declaration, chosen);
        }
        Ok(())
    }
}
