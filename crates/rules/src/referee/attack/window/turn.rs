//! What the window shows of the turn: what is remembered for this attack, and the maneuvers that are no attack.

use super::super::{
    super::{fighter::turn::MOST_PREPARED_TURNS, prelude::*, steps::maneuver::ManeuverChoice},
    Assessment, Attacker,
    weapon::Weapon,
};
use crate::LineKey;

/// The modifiers that are chips, and so are not listed again among those that can be overruled.
pub(super) const CHIP_KEYS: [LineKey; 3] = [LineKey::Aim, LineKey::Evaluate, LineKey::Darkness];

const DEFENSES: [Maneuver; 4] = [
    Maneuver::DefendDodge,
    Maneuver::DefendParry,
    Maneuver::DefendBlock,
    Maneuver::DefendDouble,
];

shown! {
    /// Something that counts by itself, and that one click switches off.
    pub(in crate::referee) struct Chip {
        key: LineKey,
        label: Text,
        hint: Option<Text>,
        is_on: bool,
    }

    /// A cover is stored with the places of both tokens.
    pub(in crate::referee) struct CoverView {
        target: String,
        kind: Option<fight::Cover>,
        kinds: Vec<fight::Cover>,
        from: Point,
        to: Point,
    }

    /// A maneuver without an attack. With several buttons it is a menu.
    pub(in crate::referee) struct ManeuverMenu {
        label: Text,
        is_taken: bool,
        buttons: Vec<Button>,
    }

    /// What a window and its button on the HUD are called.
    pub(in crate::referee) struct WeaponName {
        pub(in crate::referee) key: Option<String>,
        pub(in crate::referee) title: Text,
        icon: &'static str,
    }
}

impl Attacker<'_> {
    pub(in crate::referee) fn name_for(&self, weapon: Option<&Weapon>) -> WeaponName {
        let (title, icon) = match weapon {
            None => (say!("maneuver.attack"), "fa-hand-fist"),
            Some(Weapon::Missile(missile)) if missile.is_shot() => {
                (say!("turn.name.shoot", name = &missile.name), "fa-crosshairs")
            }
            Some(Weapon::Missile(missile)) if missile.key == super::BY_WEIGHT => (say!("throw.plain"), "fa-bullseye"),
            Some(Weapon::Missile(missile)) => (
                say!("turn.name.throw", name = &self.name_of_missile(missile)),
                "fa-bullseye",
            ),
            Some(weapon) => (say!("turn.name.strike", name = &weapon.shown_name()), "fa-hand-fist"),
        };
        WeaponName {
            key: weapon.map(Weapon::key),
            title,
            icon,
        }
    }

    fn chip(&self, key: LineKey, label: Text, hint: Option<Text>) -> Chip {
        Chip {
            key,
            label,
            hint,
            is_on: !self.is_overruled(key),
        }
    }

    fn feint_chip(&self) -> Option<Chip> {
        let label = match self.referee.feint_penalty(&self.feint()?) {
            Some((0, _)) => return None,
            Some((penalty, _)) => say!("turn.chip.feint", amount = Text::signed(-penalty)),
            None => say!("turn.chip.openFeint"),
        };
        Some(self.chip(LineKey::Feint, label, Some(say!("turn.chip.feintHint"))))
    }

    pub(super) fn chips(&self, assessment: &Assessment, modifiers: &[WorkingLine], units: &Units) -> Vec<Chip> {
        let eyes = self.line_for_eyes().map(|line| Text::line(&line, units));
        let chip_for = |line: &WorkingLine| {
            let label = Text::of("turn.chip", line.key).with("amount", Text::signed(line.amount?));
            let hint = eyes.clone().filter(|_| line.key == LineKey::Darkness);
            Some(self.chip(line.key, label, hint.or_else(|| Some(Text::line(line, units)))))
        };
        let lines = modifiers.iter().filter(|line| CHIP_KEYS.contains(&line.key));
        let mut chips: Vec<Chip> = lines.filter_map(chip_for).collect();
        if let (left, Some(eyes)) = self.darkness()
            && (left == 0 || self.is_overruled(LineKey::SeesInDark))
        {
            chips.push(self.chip(LineKey::SeesInDark, Text::of("trait", eyes), None));
        }
        if assessment.missile().is_none() {
            chips.extend(self.feint_chip());
        }
        let run = self
            .measured_run(assessment)
            .filter(|yards| *yards > 0.0 && self.choices.run.is_none());
        chips.extend(run.map(|yards| {
            self.chip(
                LineKey::RunUp,
                say!("turn.chip.runUp", distance = Text::distance(yards, units)),
                None,
            )
        }));
        chips
    }

    /// The yards of its move that count towards a throw, where a run-up does.
    fn measured_run(&self, assessment: &Assessment) -> Option<f64> {
        assessment
            .missile()
            .filter(|own| !own.is_shot() && self.referee.rules().throwing.run_up)?;
        Some(
            self.referee
                .measure_from(self.by, self.aimed_footprint().ok()?, None)
                .ok()?
                .forward_yards,
        )
    }

    pub(super) fn cover_view(&self) -> Option<CoverView> {
        let [from, to] = self.places()?;
        Some(CoverView {
            target: self.target()?.token.as_ref()?.id.clone(),
            kind: self.cover(),
            kinds: crate::shapes::all(),
            from,
            to,
        })
    }

    /// Such as "Blow 2 of 3", while the turn has more to come.
    pub(super) fn blow_text(&self, assessment: &Assessment) -> Option<Text> {
        let text = |made: i32, of: i32| say!("turn.blow", number = made.saturating_add(1), count = of);
        if let Some((plan, _)) = assessment.rows.first().and_then(|row| row.arete.as_ref()) {
            let made = self.referee.attacks_under_arete(self.by);
            return (made > 0 && plan.left > 0).then(|| text(made, made + plan.left));
        }
        self.earlier_blow().map(|blow| text(blow.number, blow.of))
    }

    /// What to know before attacking in a turn that has been spent, or that has given up defenses.
    pub(super) fn turn_warning(&self) -> Option<Text> {
        let referee = self.referee;
        referee
            .acting_round(self.by)
            .filter(|_| !referee.is_arete() && self.earlier_blow().is_none())?;
        let taken = referee.maneuver_of(self.by).taken;
        let costly = taken.filter(|own| own.defense() != Maneuver::Attack.defense());
        let spent = referee.last_blow(self.by).map(|(_, blow)| blow.maneuver);
        let kept = costly.map(|own| say!("throw.stanceKept", maneuver = Text::of("maneuver", own)));
        kept.or_else(|| Some(say!("turn.spent", maneuver = Text::of("maneuver", spent?))))
    }

    /// There are none outside a combat, under ARETE, or once it has attacked.
    pub(super) fn maneuver_menus(&self, weapon: Option<&Weapon>) -> Ruling<Vec<ManeuverMenu>> {
        let referee = self.referee;
        let is_free = !referee.is_arete() && referee.last_blow(self.by).is_none();
        let Some(now) = referee.acting_round(self.by).filter(|_| is_free) else {
            return Ok(Vec::new());
        };
        let taken = referee
            .preparation_in(self.by, &now)
            .map(|own| own.maneuver)
            .or(referee.maneuver_of(self.by).taken);
        let aimed = weapon.filter(|own| matches!(own, Weapon::Missile(_))).map(Weapon::name);
        let button = |label: Text, maneuver| {
            let is_at_target = matches!(maneuver, Maneuver::Aim | Maneuver::Evaluate);
            let choice = ManeuverChoice {
                maneuver,
                target: self.targets().first().filter(|_| is_at_target).cloned(),
                weapon: aimed.filter(|_| maneuver == Maneuver::Aim).map(str::to_owned),
            };
            Button::taking(label, self.by, Choice::Maneuver(choice)).hinting(Text::of("turn.maneuverHint", maneuver))
        };
        let menu = |maneuver, buttons| ManeuverMenu {
            label: Text::of("maneuver", maneuver),
            is_taken: taken == Some(maneuver),
            buttons,
        };
        let alone = |maneuver| menu(maneuver, vec![button(Text::of("maneuver", maneuver), maneuver)]);
        let defend = ManeuverMenu {
            label: say!("turn.defend"),
            is_taken: taken.is_some_and(|own| own.row().raises.is_some()),
            buttons: DEFENSES
                .map(|own| button(Text::of("turn.defendWith", own), own))
                .to_vec(),
        };
        let mut readies = referee.ready_choices(self.by)?;
        let other = if readies.is_empty() {
            say!("maneuver.ready")
        } else {
            say!("turn.readyOther")
        };
        readies.push(button(other, Maneuver::Ready));
        let prepare = alone(if aimed.is_some() {
            Maneuver::Aim
        } else {
            Maneuver::Evaluate
        });
        Ok(vec![
            prepare,
            defend,
            menu(Maneuver::Ready, readies),
            alone(Maneuver::Wait),
        ])
    }
}

/// The turns of Aim or Evaluate that can be picked by hand.
pub(super) fn turn_counts() -> Vec<i32> {
    (0..=MOST_PREPARED_TURNS).collect()
}
