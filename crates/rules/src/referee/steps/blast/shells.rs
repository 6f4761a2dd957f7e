//! The shells of a burst of fire that do not go off with its first. Each comes down and bursts as an attack of its own.

use super::super::{
    super::{prelude::*, words::how_many},
    attack::{Aim, AttackStep},
};

const SHELL: &str = "shell";

stored! {
    /// A burst of fire whose every shot explodes.
    #[derive(Copy)]
    pub(in crate::referee) struct Salvo {
        shells: u32,
        recoil: i32,
    }

    pub(in crate::referee) struct Shell {
        /// The id of the attack that fired it.
        pub(in crate::referee) of: String,
        /// From 0.
        pub(in crate::referee) number: u32,
    }
}

impl Salvo {
    /// `fired` is written as a RoF is. There is none for a single shot.
    pub(in crate::referee) fn of(fired: &str, recoil: &str) -> Option<Self> {
        let shells = text::first_number(fired).filter(|shells| *shells > 1)?.unsigned_abs();
        Some(Self {
            shells,
            recoil: text::first_number(recoil).unwrap_or(1),
        })
    }
}

impl Shell {
    fn slot(&self) -> Slot {
        Slot::new(&self.of, SHELL).numbered(self.number)
    }
}

impl Referee<'_> {
    /// Those that have yet to come down. The attack's own blast stands for every hit on its target, or else for one shell.
    fn stray_shells(&self, card: &Posted, attack: &AttackStep) -> Vec<Shell> {
        let Some(salvo) = attack.salvo else { return Vec::new() };
        let on_target = attack
            .targets
            .first()
            .map(|target| self.standing(&card.id, target).hits);
        let numbers = on_target.unwrap_or(0).max(1)..salvo.shells.min(crate::limits::HITS);
        let of = || card.id.clone();
        let shells = numbers.map(|number| Shell { of: of(), number });
        shells
            .filter(|shell| !self.is_taken(&shell.slot(), &self.actor_of(&card.by)))
            .collect()
    }

    /// The attacker's one click that brings them all down.
    pub(in crate::referee) fn shells_offer(&self, card: &Posted, attack: &AttackStep) -> Option<Offer> {
        let by = self.own_token(&card.by)?;
        let shells = self.stray_shells(card, attack);
        let label = count!("attack.strayShells", how_many(&shells));
        let requests: Vec<StepRequest> = shells
            .into_iter()
            .map(|shell| StepRequest::new(&by, Choice::Shell(shell)))
            .collect();
        (!requests.is_empty()).then(|| Offer::of(vec![Button::new(label, ButtonAction::Take(requests)).primary()]))?
    }
}

/// Each shell misses by its weapon's Rcl more than the one before (B373). One that was dodged misses by that margin.
pub(in crate::referee) fn take_shell(taking: &Taking<'_>, shell: &Shell) -> Taken {
    let (referee, card) = (taking.referee, taking.cause(&shell.of)?);
    let is_stray = |attack: &&AttackStep| {
        let strays = referee.stray_shells(&card, attack);
        referee.is_same(&card.by, &taking.by.reference) && strays.iter().any(|own| own.number == shell.number)
    };
    let attack = card
        .step
        .attack()
        .filter(is_stray)
        .ok_or_else(|| refuse!("stepTaken"))?;
    let claim = taking.claim(shell.slot(), None)?;
    let was_on_target = shell.number < attack.hits();
    let defense = attack.targets.first().filter(|_| was_on_target);
    let defense = defense.and_then(|target| referee.standing(&card.id, target).defense);
    let margin = if was_on_target {
        let dodge = defense.as_ref().and_then(|own| own.step.defense()?.rolled);
        dodge.map_or(0, |Rolled { roll, target }| target.saturating_sub(roll).max(1))
    } else {
        let climb = attack.salvo.map_or(1, |salvo| salvo.recoil.max(1));
        let first = attack.rolled.roll.saturating_sub(attack.rolled.target);
        first
            .saturating_add(climb.saturating_mul(shell.number.cast_signed()))
            .max(1)
    };
    let stray = AttackStep {
        missed: attack.aimed_at().first().cloned(),
        targets: Vec::new(),
        at_spot: true,
        is_aloft: false,
        location: Aim::Torso,
        outcome: if margin == 0 {
            Outcome::Success
        } else {
            Outcome::Failure
        },
        hits: 0,
        margin: margin.min(crate::limits::LEVEL),
        strayed: false,
        remarks: Vec::new(),
        steps: Vec::new(),
        burst: None,
        salvo: None,
        shell: Some(shell.clone()),
        from_sheet: false,
        ..attack.clone()
    };
    let grounds = std::iter::once(&card).chain(&defense);
    taking
        .card(stray, Some(claim))
        .resting_on(grounds.map(|own| Ground::Step(own.id.clone())))
        .recording(Change::default())
        .followed_by([taking.request(Choice::Land(taking.id().to_owned()))])
        .done()
}
