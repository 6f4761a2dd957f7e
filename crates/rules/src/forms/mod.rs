//! What the module's forms ask of the rules: which choices to offer, and whether what was typed can be used.

mod actor;
mod catalog;
mod messy;
mod rest;
mod settings;
mod throwing;

pub use actor::{
    AreteFiguresForm, BodyForm, HeroSheetForm, PhysiqueForm, SheetForm, TypedArm, TypedSkill, TypedWeapon,
    WoundDaysForm,
};
pub use catalog::{
    Bounds, Catalog, CatalogQuery, Choices, DisplayBounds, RuleDefaults, SeverityScale, UsualAreteFigures, catalog,
};
pub use messy::{MessySolution, MessyStrength, MessyWounds};
pub use rest::{RestForm, RestLength, TimeUnit, rest_length};
pub use settings::{
    AreteSwitches, DisplayForm, FightSwitches, KnockbackSwitches, Lethality, MapSwitches, StrengthSwitches, TypedWall,
    WallsForm, WorldRulesForm, WoundSwitches,
};
pub use throwing::{ThrowOptionsForm, TypedMissile};

use crate::{
    Result,
    figures::Accepted,
    text::{FromText, Written},
    wounds::Care,
};

input! {
    /// What was typed, under the name of its form. Each form has only the fields that can be wrong.
    #[derive(Default)]
    #[serde(default)]
    #[allow(missing_docs, reason = "each type documents its form")]
    pub struct Forms {
        pub world_rules: Option<WorldRulesForm>,
        /// The same switches, from a file. The first release saved sports with no name or the same name, so those pass.
        pub imported_rules: Option<WorldRulesForm>,
        pub display: Option<DisplayForm>,
        pub walls: Option<WallsForm>,
        pub sheet: Option<SheetForm>,
        pub physique: Option<PhysiqueForm>,
        pub body: Option<BodyForm>,
        pub arete_figures: Option<AreteFiguresForm>,
        pub hero_sheet: Option<HeroSheetForm>,
        pub throw_options: Option<ThrowOptionsForm>,
        pub wound_days: Option<WoundDaysForm>,
        pub care: Option<Care>,
    }
}

/// Refuses the first value that the rules could not use. It looks at each value once.
pub fn validate(forms: &Forms) -> Result<Accepted> {
    check_part("worldRules", forms.world_rules.as_ref(), WorldRulesForm::check)?;
    check_part(
        "importedRules",
        forms.imported_rules.as_ref(),
        WorldRulesForm::check_figures,
    )?;
    check_part("display", forms.display.as_ref(), DisplayForm::check)?;
    check_part("walls", forms.walls.as_ref(), WallsForm::check)?;
    check_part("sheet", forms.sheet.as_ref(), SheetForm::check)?;
    check_part("physique", forms.physique.as_ref(), PhysiqueForm::check)?;
    check_part("body", forms.body.as_ref(), BodyForm::check)?;
    check_part("areteFigures", forms.arete_figures.as_ref(), AreteFiguresForm::check)?;
    check_part("heroSheet", forms.hero_sheet.as_ref(), HeroSheetForm::check)?;
    check_part("throwOptions", forms.throw_options.as_ref(), ThrowOptionsForm::check)?;
    check_part("woundDays", forms.wound_days.as_ref(), WoundDaysForm::check)?;
    check_part("care", forms.care.as_ref(), Care::check)?;
    Ok(Accepted {})
}

/// Checks a part that may be left out, and puts a refusal under its name.
fn check_part<T>(name: &str, part: Option<&T>, check: fn(&T) -> Result<()>) -> Result<()> {
    part.map_or(Ok(()), check).map_err(|error| error.inside(name))
}

/// Checks each row of a list, and puts a refusal under its row.
fn check_rows<T>(name: &str, rows: &[T], check: fn(&T) -> Result<()>) -> Result<()> {
    for (index, row) in rows.iter().enumerate() {
        check(row).map_err(|error| error.inside(&format!("{name}[{index}]")))?;
    }
    Ok(())
}

/// Passes a text that is left out, or that can be read as a `T`.
fn check_text<T: FromText>(field: &str, text: Option<&Written>) -> Result<()> {
    text.map_or(Ok(()), |text| text.read::<T>(field).map(drop))
}
