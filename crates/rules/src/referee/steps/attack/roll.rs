//! Rolling an attack, and what that costs its maker.

use super::super::{
    super::{
        attack::{Assessment, AttackChoices, Attacker, Row},
        change::Lying,
        fighter::warrior::turn_facts,
        prelude::*,
        success_roll::{HostRoll, SuccessRoll},
        take::Need,
    },
    blast::Salvo,
    contest::{self, ContestChoice},
    damage::WeaponDamage,
    effort::EffortChoice,
    feint::{Feint, FeintMade},
    hurl::Hurled,
};
use super::{Aim, AreteBlow, AttackStep, Flight, MissileShape, UsedTechnique};

impl Attacker<'_> {
    /// The missile's way, as far as what it is aimed at. There is none without a target or a spot.
    pub(in crate::referee) fn aimed_flight(&self, assessment: &Assessment, row: &Row) -> Option<Flight> {
        let (sight, plan) = (&self.choices.sight, &row.throw.as_ref()?.plan);
        let line = sight.line.as_ref()?;
        let missile = assessment.missile()?;
        let shape = match missile.kind {
            _ if missile.creature.is_some() => MissileShape::Body,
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

    /// The maneuver that the token takes with a row. A plain link on the sheet leaves one that we do not know as it is.
    fn maneuver_taken_with(&self, row: &Row) -> Option<Maneuver> {
        let current = self.referee.maneuver_of(self.by);
        let is_plain_link =
            self.choices.link.is_some() && self.choices.maneuver.is_none() && row.maneuver == Maneuver::Attack;
        let is_outdated = !current.maneuver.is_attack() || current.maneuver == Maneuver::Feint;
        let is_further_blow = self.blow_with(row).1.is_some();
        let replaces = row.maneuver.replaces(current.taken) && !is_further_blow;
        ((!is_plain_link || is_outdated) && replaces && row.arete.is_none()).then_some(row.maneuver)
    }

    /// What a row spends of the turn and leaves in the hands, and the earlier blow that it rests on.
    fn spending(&self, assessment: &Assessment, row: &Row) -> (Vec<Fact>, Option<Ground>) {
        let mut facts = self.hands_after(&assessment.weapon);
        if let Some((plan, declared)) = &row.arete {
            facts.extend(turn_facts(self.by, Some(declared), Some(plan.used)));
            return (facts, None);
        }
        let is_melee = assessment.missile().is_none();
        let (blow, earlier) = self.blow_with(row);
        // Outside a combat, a lone blow matters only where it begins or ends a Feint.
        let matters = blow.round.is_some() || blow.of > 1 || row.is_feint || self.feint().is_some();
        facts.extend(
            self.maneuver_taken_with(row)
                .and_then(|own| self.referee.taking_maneuver(self.by, own, is_melee)),
        );
        facts.extend(matters.then_some(Fact::Blow(blow)));
        (facts, earlier.map(Ground::Step))
    }

    fn take_feint(&self, taking: &Taking<'_>, assessment: &Assessment, row: &Row) -> Taken {
        let foe = self.target().ok_or_else(|| refuse!("targetFirst"))?;
        let made = taking.roll(self.success_roll(assessment, row)?)?;
        let feint = Feint {
            weapon_name: assessment.weapon.shown_name(),
            target: foe.reference.clone(),
            rolled: made.rolled(),
            steps: [row.basis.clone(), made.working(&row.modifiers, row.check.level)?].concat(),
            from_sheet: self.choices.link.is_some(),
        };
        let (mut facts, earlier) = self.spending(assessment, row);
        // A Feint swings nothing, and so leaves no weapon unready.
        facts.retain(|fact| !matches!(fact, Fact::Grip { .. } | Fact::Unbalanced { .. }));
        facts.push(Fact::Feinted(FeintMade::new(taking.id(), self.by, &foe, made.rolled())));
        taking
            .card(feint, None)
            .resting_on(earlier)
            .changing(Change::default().with(facts))
            .done()
    }

    /// Under ARETE a location bears on the defense and the injury, even if the user gave it to the game system.
    fn aimed_through_host(&self, assessment: &Assessment, made: &HostRoll) -> Ruling<Option<Row>> {
        if made.location.is_none() || assessment.location != Aim::Torso || !self.referee.is_arete() {
            return Ok(None);
        }
        let choices = AttackChoices {
            location: Aim::from(made.location.clone()),
            ..self.choices.clone()
        };
        let attacker = self.choosing(&choices);
        Ok(Some(
            attacker.chosen_row(&attacker.assess(&assessment.weapon)?)?.clone(),
        ))
    }

    fn result_of(
        &self,
        assessment: &Assessment,
        row: &Row,
        made: &HostRoll,
        location: &Aim,
    ) -> Ruling<throwing::AttackResult> {
        let (rolled, throw) = (made.rolled(), row.throw.as_ref());
        Ok(throwing::resolve_attack(&throwing::AttackRoll {
            roll: rolled.roll,
            target: rolled.target,
            // ARETE has its own roll for a blow that strays.
            location: location.name().filter(|_| row.arete.is_none()).map(str::to_owned),
            // A throw for distance has nothing to hit.
            beyond: row.is_beyond_range() || self.choices.for_distance,
            fired: assessment.shots_fired(made),
            is_massed: throw.is_some_and(|throw| throw.mass.is_some()),
            recoil: assessment.recoil().to_owned(),
        })?)
    }

    fn attack_from(&self, assessment: &Assessment, row: &Row, made: &HostRoll) -> Ruling<AttackStep> {
        let (rolled, throw, thrown) = (made.rolled(), row.throw.as_ref(), assessment.thrown.as_ref());
        let location = match &assessment.location {
            Aim::Torso => Aim::from(made.location.clone()),
            aimed => aimed.clone(),
        };
        let result = self.result_of(assessment, row, made, &location)?;
        let (missile, riders) = (assessment.missile(), assessment.riders(row));
        let mut targets = assessment.targets.clone();
        let creature = missile.and_then(|missile| missile.creature.clone());
        let mut flight = self.aimed_flight(assessment, row);
        let mut hits_wall = false;
        if let Some(flight) = flight
            .as_mut()
            .filter(|_| !result.hit || targets.is_empty() || creature.is_some())
        {
            let strays_by = Some(rolled).filter(|_| !rolled.succeeded());
            let landing = self.referee.come_down(flight, None, strays_by)?;
            (flight.at, hits_wall) = (landing.at, landing.is_stopped && creature.is_some());
        }
        let result = throwing::AttackResult {
            hit: result.hit && !hits_wall,
            ..result
        };
        // What bursts still does so after a miss, wherever it comes down.
        let missed = if riders.burst_yards().is_some() && !result.hit && flight.is_some() {
            targets.drain(..).next()
        } else {
            None
        };
        let fuse = missile
            .filter(|_| riders.burst_yards().is_some() && flight.is_some())
            .and_then(|own| self.burning_fuse(own));
        let distance = throw
            .filter(|_| self.choices.for_distance)
            .map(|throw| throwing::DistanceRoll {
                rolled,
                max: throw.plan.max,
            });
        let aimed = self.aimed_through_host(assessment, made)?;
        let struck = aimed.as_ref().unwrap_or(row);
        let objections = row.arete.iter().flat_map(|(plan, _)| plan.objections.clone());
        Ok(AttackStep {
            title: row.title.clone(),
            weapon: missile.map_or_else(
                || assessment.weapon.name().to_owned(),
                |own| own.stored_name(self.choices),
            ),
            weapon_key: assessment.weapon.key(),
            weapon_name: missile.map_or_else(|| assessment.weapon.shown_name(), |own| self.name_of_missile(own)),
            armament: assessment.armament(row),
            // A near miss strikes the torso, and no chink.
            dr_factor: if result.strayed {
                row.mass().map(f64::from)
            } else {
                self.dr_factor(row)
            },
            left_to_gm: self.left_to_gm(assessment),
            maneuver: row.maneuver,
            at_spot: flight.is_some() && targets.is_empty(),
            is_aloft: self.choices.aloft,
            targets,
            location: if missed.is_some() || fuse.is_some() {
                Aim::Torso
            } else {
                location
            },
            missed,
            turn: self.by.turn(),
            beyond: row.is_beyond_range(),
            damage: row.damage.clone(),
            riders,
            muscle: row.muscle,
            half_damage: throw.is_some_and(|throw| throw.halved),
            flight,
            fuse,
            toss: assessment.toss,
            hurled: creature.map(|token| Hurled { token, hits_wall }),
            energy: missile.and_then(|missile| self.energy_in(missile)),
            distance: distance.as_ref().map(throwing::throw_distance).transpose()?,
            technique: thrown
                .and_then(|thrown| thrown.technique.as_ref())
                .map(|own| UsedTechnique {
                    name: own.name.clone(),
                    defense: own.defense,
                }),
            deception: assessment.deception,
            feint: self
                .feint()
                .filter(|_| missile.is_none() && !self.is_overruled(crate::LineKey::Feint)),
            arete: struck.arete.as_ref().map(|(plan, _)| AreteBlow::of(plan, assessment)),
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

    /// The missile that an attack costs its maker.
    fn cost_of(&self, assessment: &Assessment, attack: &AttackStep) -> Change {
        let (missile, referee) = (assessment.missile(), self.referee);
        let (is_tossed, bursts) = (attack.toss.is_some(), attack.riders.burst_yards().is_some());
        // What is given away leaves the sheet, even where throws are not counted.
        let is_counted = |count: f64| count > 0.0 && (referee.rules().missiles.use_up || is_tossed);
        let used = missile
            .filter(|missile| missile.count.is_some_and(is_counted))
            .map(|missile| missile.name.clone());
        let let_go = missile.filter(|missile| missile.can_lie());
        let lying = let_go
            .filter(|_| !bursts || attack.fuse.is_some())
            .zip(attack.flight.clone())
            .map(|(missile, flight)| {
                Fact::Lying(Box::new(Lying {
                    name: missile.name.clone(),
                    flight,
                    target: assessment.targets.first().cloned(),
                    is_secret: !referee.setup.viewer.rolls_openly,
                    is_tossed,
                    fuse: attack.fuse.clone(),
                    left_behind: None,
                }))
            });
        Change {
            used,
            ..Change::default()
        }
        .with(lying)
        .with(let_go.filter(|_| bursts).map(|_| Fact::Spent))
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
            is_further_blow: self.blow_with(row).1.is_some(),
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
    /// They are written as a RoF is.
    fn shots_fired(&self, made: &HostRoll) -> String {
        let picked = || Some(self.thrown.as_ref()?.fired.clone());
        made.fired.clone().or_else(picked).unwrap_or_default()
    }

    fn recoil(&self) -> &str {
        self.weapon.sheet_row().map_or("", |row| &row.recoil)
    }

    /// The rest of its damage line, with the radius of a row's explosion.
    pub(in crate::referee) fn riders(&self, row: &Row) -> WeaponDamage {
        let own = row
            .damage
            .as_ref()
            .filter(|damage| damage.explosive && self.missile().is_some());
        let own = own.and_then(|damage| text::read::<text::Damage>("damage", &damage.dice).ok());
        let radius = self
            .line
            .radius
            .or(own.map(|damage| dice::Dice::listed(&damage).blast_yards()));
        WeaponDamage {
            radius,
            ..self.line.clone()
        }
    }
}

impl AreteBlow {
    fn of(plan: &arete::AreteAttackPlan, assessment: &Assessment) -> Self {
        let is_unarmed = matches!(
            assessment.weapon,
            super::super::super::attack::weapon::Weapon::Unarmed(_)
        );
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

pub(in crate::referee) fn take(taking: &Taking<'_>, choices: &AttackChoices) -> Taken {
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
        if let Some((plan, declared)) = row.arete.as_ref().filter(|_| row.is_slam()) {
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

    if row.is_feint {
        return attacker.take_feint(taking, &assessment, row);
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

    let made = taking.roll(roll)?;
    let mut attack = attacker.attack_from(&assessment, row, made)?;
    attack.burst = referee.moment_of_hit(&attack)?;
    attack.salvo = Salvo::of(&assessment.shots_fired(made), assessment.recoil())
        .filter(|_| attack.riders.burst_yards().is_some() && attack.flight.is_some());
    let (facts, earlier) = attacker.spending(&assessment, row);
    let change = attacker.cost_of(&assessment, &attack).with(facts);
    let feint = attack.feint.as_ref().map(|own| Ground::Step(own.id.clone()));
    let grounds = assessment.missile().and_then(|missile| attacker.taking_behind(missile));
    let next = attack
        .needs_landing()
        .then(|| taking.request(Choice::Land(taking.id().to_owned())));
    taking
        .card(attack, None)
        .answering(effort.as_ref().map(|card| card.id.as_str()))
        .resting_on([grounds, earlier, feint].into_iter().flatten())
        .changing(change)
        .followed_by(next)
        .done()
}
