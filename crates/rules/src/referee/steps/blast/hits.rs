//! What a blast that has been rolled does to one victim, where its dive has left it.

use super::{
    super::{
        super::prelude::*,
        damage::{DamageStep, ExtraDamage},
        injury::Strike,
        victim::OpenHit,
    },
    BlastVictim, RolledBlast, Site, Stood,
};
use crate::{LineKey, rounding};

/// How one victim meets a blast.
pub(in crate::referee) struct Exposure {
    pub(in crate::referee) is_struck: bool,
    pub(in crate::referee) dive: Option<Rc<Posted>>,
    /// There are none if it is out of the reach of the blast itself.
    pub(super) blast_yards: Option<i32>,
    /// Those that hit it, as the figures after the roll's own.
    pub(in crate::referee) fragments: Vec<OpenHit>,
    pub(super) working: Vec<WorkingLine>,
}

impl Exposure {
    /// One of the roll's own figures as it reaches this victim, if it does.
    pub(in crate::referee) fn reaching(
        &self,
        strike: Strike,
        damage: &DamageStep,
        extra: Option<&ExtraDamage>,
    ) -> Option<Strike> {
        if self.is_struck {
            return Some(strike);
        }
        let explodes =
            |extra: &ExtraDamage| extra.link == dice::Link::Linked && extra.flags.iter().any(|flag| flag == "ex");
        // Damage that has a radius and no explosion, such as a flask's, fills the whole of it.
        let spreads = extra.map_or_else(|| damage.explosive || !damage.extras.iter().any(explodes), explodes);
        Some(strike.on_bystander(self.blast_yards.filter(|_| spreads)?))
    }
}

impl Referee<'_> {
    /// There is none beyond the fragments' reach.
    pub(super) fn fragments_at(
        &self,
        site: &Site,
        victim: &BlastVictim,
        stood: Stood,
    ) -> Ruling<Option<throwing::FragmentAttack>> {
        let query = throwing::FragmentQuery {
            yards: stood.yards,
            is_struck: Some(site.has_struck(self, &victim.token)),
            size: victim.size,
            posture: stood.posture,
            table: self.host().range_table,
        };
        let is_in_reach = site
            .fragment_yards
            .is_some_and(|reach| rounding::at_most(stood.yards, reach));
        Ok(is_in_reach.then(|| throwing::fragment_attack(&query)).transpose()?)
    }

    /// There is none for someone whom the blast did not catch.
    pub(in crate::referee) fn exposure(
        &self,
        card: &Posted,
        damage: &DamageStep,
        fighter: &Fighter,
    ) -> Ruling<Option<Exposure>> {
        let Some((RolledBlast { site, fragment, .. }, victim)) = damage.blast.as_ref().and_then(|blast| {
            let is_it = |own: &&BlastVictim| {
                own.token.uuid == fighter.uuid()
                    || (own.token.actor.is_some() && own.token.actor == fighter.reference.actor)
            };
            Some((blast, blast.caught.iter().find(is_it)?))
        }) else {
            return Ok(None);
        };
        let dive = card
            .parent
            .as_ref()
            .and_then(|attack| self.dive_by(attack, &fighter.actor));
        let stands = dive
            .as_ref()
            .and_then(|card| card.step.dive())
            .map_or(Some(victim.stood), |dive| dive.ends);
        let is_in_blast = |own: &Stood| site.radius.is_some_and(|radius| rounding::at_most(own.yards, radius));
        let mut exposure = Exposure {
            is_struck: site.has_struck(self, &victim.token),
            dive,
            blast_yards: stands.filter(is_in_blast).map(|own| rounding::nearest(own.yards)),
            fragments: Vec::new(),
            working: Vec::new(),
        };
        let planned = stands
            .map(|stands| self.fragments_at(site, victim, stands))
            .transpose()?
            .flatten();
        let Some((planned, fragment)) = planned.zip(fragment.as_ref()) else {
            return Ok(Some(exposure));
        };
        exposure.working.clone_from(&planned.steps);
        let mut figures = damage.figures().map(|_| 1).sum::<u32>()..damage.figure_count();
        for volley in &victim.volleys {
            let hits = planned.hits_on(volley.roll);
            let mut line = WorkingLine::new(LineKey::FragmentRoll);
            line.number("roll", volley.roll).number("target", planned.target);
            exposure.working.extend((!planned.is_certain).then_some(line));
            for ((place, own), figure) in volley.fragments.iter().enumerate().zip(&mut figures) {
                let strike = Strike::of_fragment(damage, fragment, own.points, own.location.clone());
                exposure.fragments.extend((place < hits).then_some(OpenHit {
                    figure,
                    strike,
                    link: Some(dice::Link::Fragments),
                }));
            }
        }
        Ok(Some(exposure))
    }
}
