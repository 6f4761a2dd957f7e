//! Every defense of one defender against one attack, by the book or under ARETE.

pub(super) mod offers;
pub(super) mod window;

mod book_rows;

use super::{
    fighter::warrior::Declared,
    prelude::*,
    steps::{attack::Aim, check::Purpose},
    success_roll::{ModifierSource as Source, SheetLink},
    words::key_of,
};
use crate::{nouns::Raised, traits::Occasion};

stored! {
    /// What a defender picks. A blank follows the map and the token.
    #[derive(Default)]
    #[serde(default)]
    pub(super) struct DefenseChoices {
        /// The id of the attack that it answers.
        pub(super) attack: Option<String>,
        /// In place of that, the id of the attack whose blast it dives from.
        pub(super) blast: Option<String>,
        /// Whether, without either id, it answers the last attack that is still open.
        pub(super) follows_attacks: bool,
        /// The link on the game system's sheet that it was started from, which says which defense it is.
        pub(super) link: Option<SheetLink>,
        /// Its place among the rows. Without one or a link, it is the best that is allowed.
        pub(super) row: Option<usize>,
        /// Where the defender says that the blow falls.
        pub(super) location: Option<String>,
        pub(super) retreat: bool,
        pub(super) drop: bool,
        pub(super) feverish: bool,
        /// Whether to try an Acrobatic Dodge first.
        pub(super) acrobatic: bool,
        /// Whether to try Jump! first.
        pub(super) jump: bool,
        /// The ids of the cards of those tries, where there is no attack for them to answer.
        pub(super) checks: Vec<String>,
        pub(super) airborne: Option<bool>,
        pub(super) unseen: Option<bool>,
        pub(super) bearing: Option<map::Bearing>,
        pub(super) in_view: Option<bool>,
        pub(super) modifier: i32,
        pub(super) declared: Option<Declared>,
    }
}

choice! {
    pub(super) enum DefenseKind { Dodge, Parry, Block, RollWithBlow, None }
}

/// One defense.
pub(super) struct Row {
    pub(super) kind: DefenseKind,
    pub(super) label: Phrase,
    /// The name of what it is made with.
    pub(super) weapon: Option<String>,
    /// The location, for a Dodge by the book.
    pub(super) location: Option<String>,
    pub(super) check: RollCheck,
    pub(super) target: i32,
    pub(super) chance: f64,
    /// How its level came about.
    pub(super) basis: Vec<WorkingLine>,
    pub(super) modifiers: Vec<WorkingLine>,
    pub(super) objections: Vec<WorkingLine>,
    pub(super) rule: Rule,
}

pub(super) enum Rule {
    Book(Box<dodge::DefenseRow>),
    Arete { used: arete::Used, left: i32 },
}

pub(super) struct Defenses {
    pub(super) attack: Option<Rc<Posted>>,
    /// In place of that, the attack whose blast it dives from.
    pub(super) blast: Option<Rc<Posted>>,
    /// Where the blow falls, as the defender's sheet names it. It is random while that has yet to be rolled.
    pub(super) location: Aim,
    /// By the book, a Dodge for each location and then each Parry and Block.
    pub(super) rows: Vec<Row>,
    /// The place of the Dodge for that location, and of the best defense that is allowed.
    pub(super) dodge: Option<usize>,
    pub(super) best: Option<usize>,
    /// The places of the rows that a card offers, and of all the rows from the best down.
    pub(super) offered: Vec<usize>,
    pub(super) ranked: Vec<usize>,
    pub(super) replaced: Replaced,
    /// The skill rolls that have been made for it.
    pub(super) checks: Vec<Rc<Posted>>,
    pub(super) book: Option<dodge::DefenseOptions>,
    /// What the attacker's Feint takes off, and the id of the defender's roll against that.
    pub(super) feint: Option<(i32, String)>,
    /// The first of a Double Defense, once it has failed.
    pub(super) failed: Option<dodge::SpentDefense>,
}

pub(super) struct Defender<'a> {
    pub(super) referee: &'a Referee<'a>,
    pub(super) by: &'a Fighter,
    pub(super) choices: &'a DefenseChoices,
    /// Whether the roll goes past the game system's dialogs.
    pub(super) is_direct: bool,
}

impl Row {
    pub(super) fn book(&self) -> Option<&dodge::DefenseRow> {
        match &self.rule {
            Rule::Book(row) => Some(row),
            Rule::Arete { .. } => None,
        }
    }

    /// Whether its location is a part that the rules cannot tell.
    pub(super) fn is_unknown(&self) -> bool {
        self.book().is_some_and(|row| row.fault.is_some())
    }

    pub(super) fn hint(&self) -> Text {
        Text::working(self.basis.iter().chain(&self.modifiers).chain(&self.objections))
    }
}

impl Defenses {
    pub(super) fn check_for(&self, purpose: Purpose) -> Option<&super::steps::check::SkillRoll> {
        self.checks
            .iter()
            .filter_map(|card| card.step.check())
            .find(|check| check.step == Some(purpose))
    }
}

fn named(kind: DefenseKind, name: Phrase) -> Phrase {
    Phrase::key("defense.named")
        .with("kind", Phrase::key(key_of("defense", kind)))
        .with("name", name)
}

const fn roll_kind(kind: DefenseKind) -> RollKind {
    match kind {
        DefenseKind::Parry => RollKind::Parry,
        DefenseKind::Block => RollKind::Block,
        _ => RollKind::Dodge,
    }
}

fn arete_row(row: arete::AreteDefense) -> Row {
    let kind = match row.used.action {
        arete::Action::Parry => DefenseKind::Parry,
        arete::Action::Block => DefenseKind::Block,
        arete::Action::RollWithBlow => DefenseKind::RollWithBlow,
        arete::Action::Dodge | arete::Action::Attack => DefenseKind::Dodge,
    };
    let weapon = Some(row.name).filter(|name| !name.is_empty());
    let label = match kind {
        DefenseKind::Parry | DefenseKind::Block => named(
            kind,
            weapon
                .as_deref()
                .map_or_else(|| Phrase::key(key_of("limb", row.used.limb)), Phrase::from),
        ),
        _ => Phrase::key(key_of("defense", kind)),
    };
    Row {
        kind,
        check: RollCheck::new(roll_kind(kind), (&label).into(), row.level),
        label,
        weapon,
        location: None,
        target: row.target,
        chance: row.chance,
        basis: row.steps,
        modifiers: row.modifiers,
        objections: row.objections,
        rule: Rule::Arete {
            used: row.used,
            left: row.left,
        },
    }
}

impl Defender<'_> {
    fn host_modifiers(&self, check: &RollCheck, replaced: &Replaced) -> Vec<Modifier> {
        self.referee.host_modifiers(self.by, check, replaced, self.is_direct)
    }

    pub(super) fn bearing(&self, attack: Option<&Posted>) -> map::Bearing {
        self.choices
            .bearing
            .unwrap_or_else(|| self.referee.bearing_of(self.by, attack))
    }

    pub(super) fn is_airborne(&self) -> bool {
        self.choices.airborne.unwrap_or(self.by.is_airborne)
    }

    pub(super) fn all_out_defense(&self) -> Option<Raised> {
        self.referee.maneuver_of(self.by).maneuver.row().raises
    }

    /// Whether another defense could follow this one.
    pub(super) fn has_second_defense(&self, defenses: &Defenses) -> bool {
        let allowed = defenses
            .ranked
            .iter()
            .filter(|index| defenses.rows[**index].objections.is_empty());
        self.all_out_defense() == Some(Raised::Double)
            && defenses.attack.is_some()
            && defenses.failed.is_none()
            && allowed.count() > 1
    }

    fn failed_against(&self, attack: &Posted) -> Option<dodge::SpentDefense> {
        let card = self.referee.defense_by(&attack.id, &self.by.actor)?;
        let first = card.step.defense().filter(|own| own.leaves_second)?;
        Some(dodge::SpentDefense {
            guard: first.kind.guard(),
            weapon: first.weapon.clone().unwrap_or_default(),
            retreated_from: None,
            acrobatic: false,
        })
    }

    /// The line that names its traits which bear on a defense, and that only a GM can judge.
    fn left_to_gm(&self, attack: Option<&Posted>) -> Option<Text> {
        let is_hold = attack.and_then(|card| card.step.attack()?.hold_kind()).is_some();
        Text::left_to_gm(&self.referee.character(self.by).ok()?.left_to_gm(&[
            (Occasion::Defense, true),
            (Occasion::DefenseInFlight, self.is_airborne()),
            (Occasion::DefenseAgainstHold, is_hold),
        ]))
    }

    pub(super) fn is_unseen(&self, attack: Option<&Posted>) -> bool {
        let is_blinded = || {
            let (board, character) = (
                self.referee.board_under(self.by).ok()?,
                self.referee.character(self.by).ok()?,
            );
            Some(fight::darkness_for(character.traits(), board.darkness, true).0 == fight::TOTAL_DARKNESS)
        };
        let is_usually = || attack.is_some_and(|attack| attack.by.hidden) || is_blinded() == Some(true);
        self.choices.unseen.unwrap_or_else(is_usually)
    }

    fn checks(&self, attack: Option<&Posted>) -> Vec<Rc<Posted>> {
        let Some(attack) = attack else {
            return self
                .choices
                .checks
                .iter()
                .filter_map(|id| self.referee.card(id))
                .collect();
        };
        let rolled_for = |purpose: Purpose| self.referee.card_in(&purpose.slot(&attack.id), &self.by.actor);
        [Purpose::Acrobatic, Purpose::Jump]
            .into_iter()
            .filter_map(rolled_for)
            .collect()
    }

    fn under_arete(&self, defenses: Defenses) -> Ruling<Defenses> {
        let replaced = Replaced::those(&[
            (Source::Maneuver, true),
            (Source::Retreat, true),
            (Source::Parries, true),
        ]);
        let host = |kind| self.host_modifiers(&RollCheck::new(kind, "".into(), 0), &replaced);
        let attack = defenses.attack.as_ref().and_then(|card| card.step.attack());
        let mut defender = self.referee.warrior(self.by, self.choices.declared.as_ref())?;
        if let Some(card) = &defenses.attack {
            defender.held = self
                .referee
                .as_felt(self.by, &self.referee.holds_before(self.by, &card.id));
        }
        let all = arete::arete_defenses(&arete::AreteDefenseQuery {
            defender,
            blow: attack
                .map(|attack| attack.incoming(defenses.location.name()))
                .transpose()?,
            host_modifiers: host(RollKind::Dodge),
            host_parry: Some(host(RollKind::Parry)),
            host_block: Some(host(RollKind::Block)),
        })?;
        let rows = all.rows.into_iter().map(arete_row).collect();
        Ok(Defenses {
            rows,
            best: all.best,
            offered: all.offered,
            ranked: all.ranked,
            replaced,
            ..defenses
        })
    }

    /// The attack and the location, with no rows yet.
    pub(super) fn bare(&self) -> Defenses {
        let DefenseChoices {
            attack,
            follows_attacks,
            location,
            ..
        } = self.choices;
        let given = attack.as_ref().and_then(|id| self.referee.card(id));
        let attack = given.or_else(|| follows_attacks.then(|| self.referee.open_attack_on(self.by))?);
        let is_dodge = self
            .choices
            .link
            .as_ref()
            .is_some_and(|link| link.kind == RollKind::Dodge);
        let named = self.choices.blast.as_ref().and_then(|id| self.referee.card(id));
        let blast = named.or_else(|| {
            (*follows_attacks && is_dodge && attack.is_none()).then(|| self.referee.open_blast_on(self.by))?
        });
        let struck = || Some(self.referee.standing(&attack.as_ref()?.id, &self.by.reference).location);
        Defenses {
            location: location.clone().map(Aim::At).or_else(struck).unwrap_or_default(),
            feint: attack.as_ref().and_then(|card| {
                let feint = card
                    .step
                    .attack()?
                    .feint
                    .as_ref()
                    .filter(|own| own.foe == self.by.actor)?;
                self.referee.feint_penalty(feint)
            }),
            failed: attack.as_ref().and_then(|card| self.failed_against(card)),
            attack,
            blast,
            rows: Vec::new(),
            dodge: None,
            best: None,
            offered: Vec::new(),
            ranked: Vec::new(),
            replaced: Replaced::default(),
            checks: Vec::new(),
            book: None,
        }
    }

    pub(super) fn assess(&self) -> Ruling<Defenses> {
        let bare = self.bare();
        let attack = bare.attack.as_ref().and_then(|card| card.step.attack());
        if attack.map_or(self.referee.is_arete(), |attack| self.referee.is_under_arete(attack)) {
            self.under_arete(bare)
        } else {
            self.by_the_book(bare, None)
        }
    }

    /// The row that the choices mean. There is none where no defense is allowed, or where a link has no row of ours.
    pub(super) fn chosen<'b>(&self, defenses: &'b Defenses) -> Option<&'b Row> {
        if defenses.blast.is_some() {
            let dodge = defenses.dodge.map(|index| &defenses.rows[index]);
            return dodge.or_else(|| defenses.rows.iter().find(|row| row.kind == DefenseKind::Dodge));
        }
        let Some(link) = &self.choices.link else {
            return defenses.rows.get(self.choices.row.or(defenses.best)?);
        };
        let ranked = defenses.ranked.iter().map(|index| &defenses.rows[*index]);
        let mut of_kind = ranked.filter(|row| row.kind != DefenseKind::RollWithBlow && row.check.kind == link.kind);
        let name = link.weapon.as_ref().map(|weapon| &weapon.name);
        let named = of_kind.clone().find(|row| row.weapon.as_ref() == name);
        // Under ARETE a sheet's row for a punch is a parry with a bare limb, which has no name.
        named
            .or_else(|| of_kind.clone().find(|row| row.weapon.is_none()))
            .or_else(|| of_kind.next())
    }

    /// The skill roll that is still to be made before a defense.
    pub(super) fn check_due(&self, defenses: &Defenses, row: &Row) -> Option<(Purpose, dodge::SkillCheck)> {
        let book = row.book()?;
        let tries = [
            (Purpose::Jump, self.choices.jump, &book.jump),
            (Purpose::Acrobatic, self.choices.acrobatic, &book.acrobatic),
        ];
        let mut due = tries
            .into_iter()
            .filter(|(purpose, is_tried, _)| *is_tried && defenses.check_for(*purpose).is_none());
        due.find_map(|(purpose, _, check)| Some((purpose, check.clone()?)))
    }
}
