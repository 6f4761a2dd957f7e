//! Reads the cards and entries of formats 1 and 2 as those of format 3. Where a rule differs for an old record, a
//! comment beside that rule names version 0.1.0.
//!
//! What is stored is never rewritten, so no write can be lost on the way.

use serde_json::{Map, Value, json};

/// The last word of each id that named a step which could be taken only once, other than an injury.
const STEP_NAMES: &str = "accumulation death consciousness knockdown balance pain ignorePain bleeding recovery \
    mentalRecovery falls holds releases escapes loosens drops falters mishap step knockback move maneuver taken \
    victim target blow refund";

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn slot(of: &str, name: &str, number: u32, subject: &Value) -> Value {
    json!({ "of": of, "name": name, "number": number, "subject": subject })
}

/// The slot that an id spelled out, as in `damage~0~victim~1~~random`. `token_id` is an unlinked victim's own.
fn slot_in_id(id: &str, token_id: Option<&str>) -> Option<Value> {
    let id = id.rsplit_once("~~").map_or(id, |(start, _)| start);
    let (start, last) = id.rsplit_once('~')?;
    let (once_key, attempt) = last.parse::<u32>().map_or((id, None), |attempt| (start, Some(attempt)));
    let (of, name) = once_key.rsplit_once('~')?;
    // A wound that had accumulated called for its rolls afresh, with a 2 after their names.
    let is_step = |name: &str| STEP_NAMES.split(' ').any(|known| known == name);
    let afresh = name.strip_suffix('2').filter(|name| is_step(name));
    let own = json!("own");
    let mut slot = match (afresh, of.rsplit_once('~')) {
        (Some(name), _) => slot(of, name, 1, &own),
        _ if is_step(name) => slot(of, name, 0, &own),
        (_, Some((damage, figure))) if !is_number(name) && token_id.is_none_or(|id| id == name) => {
            slot(damage, "injury", figure.parse().ok()?, &own)
        }
        _ if attempt.is_some() => slot(of, name, 0, &own),
        _ => return None,
    };
    slot["attempt"] = attempt.into();
    Some(slot)
}

/// A turn was written as its combat, its token and its round, with spaces between.
fn turn(stored: &Value) -> Value {
    let parts: Vec<&str> = stored.as_str().unwrap_or_default().split(' ').collect();
    match parts[..] {
        [combat, token, round] => json!({ "combat": combat, "token": token, "round": round.parse::<i32>().ok() }),
        _ => Value::Null,
    }
}

/// A copy of a record, with its `turn` upgraded.
fn with_turn(record: &Value) -> Value {
    let mut record = record.clone();
    if let Some(stored) = record.get_mut("turn") {
        *stored = turn(stored);
    }
    record
}

/// The facts that a change held in fields of its own.
fn facts_of(id: &str, change: &Value) -> Value {
    let (round, arete) = (&change["moment"], &change["arete"]);
    let arete_turn = turn(&arete["turn"]);
    let mut defense = change["defended"].clone();
    defense.as_object_mut().map(|defense| defense.remove("turn"));
    let shock_combat = change["turn"].as_str().and_then(|turn| turn.split(' ').next());
    let depth = id
        .strip_prefix("fatigue~")
        .and_then(|rest| rest.split('~').nth(1)?.parse::<i32>().ok());
    let facts = [
        (
            &change["wound"],
            json!({ "wound": { "wound": change["wound"], "round": round } }),
        ),
        (
            &change["answer"],
            json!({ "woundRoll": { "answer": change["answer"], "round": round } }),
        ),
        (&change["answered"], json!({ "roll": change["answered"] })),
        (&change["waived"], json!({ "waived": change["waived"] })),
        (&change["isFirstAid"], json!("firstAid")),
        (
            &defense,
            json!({ "defended": { "turn": turn(&change["defended"]["turn"]), "defense": defense } }),
        ),
        (
            &change["offBalance"],
            json!({ "offBalance": turn(&change["offBalance"]) }),
        ),
        (&change["grip"], json!({ "grip": change["grip"] })),
        (&change["move"], json!({ "moved": change["move"] })),
        (&change["care"], json!({ "care": change["care"] })),
        (&change["hit"], json!({ "hit": with_turn(&change["hit"]) })),
        // Shock named a place in the tracker, and no token. It ends with its victim's next turn.
        (
            &change["turn"],
            json!({ "shock": { "combat": shock_combat, "token": "", "round": 0 } }),
        ),
        (&change["recovers"], json!("awaitsRecovery")),
        (&depth.into(), json!({ "exhausted": depth })),
        (&change["stance"], json!({ "maneuver": change["stance"] })),
        (&change["lying"], json!({ "lying": change["lying"] })),
        (
            &arete["declared"],
            json!({ "declared": { "turn": arete_turn, "declared": arete["declared"] } }),
        ),
        (
            &arete["used"],
            json!({ "acted": { "turn": arete_turn, "used": arete["used"] } }),
        ),
        (&arete["hold"], json!({ "hold": arete["hold"] })),
        (&arete["released"], json!({ "released": arete["released"] })),
        (
            &arete["escaped"],
            json!({ "escaped": { "holder": arete["escaped"]["holder"], "hold": arete["escaped"]["id"] } }),
        ),
        (
            &arete["loosened"],
            json!({ "loosened": { "turn": arete_turn, "hold": arete["loosened"] } }),
        ),
    ];
    facts
        .into_iter()
        .filter(|(stored, _)| !stored.is_null() && **stored != false)
        .map(|(_, fact)| fact)
        .collect()
}

fn texts_in(list: &Value) -> Vec<String> {
    list.as_array()
        .into_iter()
        .flatten()
        .filter_map(|text| Some(text.as_str()?.to_owned()))
        .collect()
}

/// Format 1 showed an entry as it was made. It listed a status under `statuses` if that was off before, and under
/// `shared` if it was on. `earlier` has the statuses that earlier entries set.
fn upgrade_statuses(entry: &mut Value, earlier: &[String]) {
    let [fresh, shared, cleared] = ["statuses", "shared", "cleared"].map(|name| texts_in(&entry[name]));
    let after = entry["at"].as_f64().unwrap_or_default() - 0.5;
    // A worse shock continues the one that it replaced.
    let is_continued = !cleared.is_empty() && !entry["turn"].is_null();
    let were_off = fresh
        .iter()
        .filter(|_| !is_continued)
        .map(|status| json!({ "status": status, "after": after }));
    let were_on = shared.iter().chain(&cleared).filter(|status| !earlier.contains(status));
    let were_on = were_on.map(|status| json!({ "status": status, "after": after, "was": status }));
    entry["found"] = were_off.chain(were_on).collect();
    if entry["shown"].is_null() {
        let was_undone_then = entry["undone"] == true && entry["keeper"].is_null() && entry["countedOn"].is_null();
        entry["shown"] = if was_undone_then { "undone" } else { "done" }.into();
    }
    entry["statuses"] = [fresh, shared].concat().into();
}

/// Upgrades the old entries of a ledger, each of which is a record with a time.
pub(super) fn entries(all: &mut Map<String, Value>, token_id: Option<&str>) {
    let time = |entry: &Value| entry["at"].as_f64().unwrap_or_default();
    let mut old: Vec<(&String, &mut Value)> = all.iter_mut().filter(|(_, entry)| !entry["facts"].is_array()).collect();
    old.sort_by(|(_, a), (_, b)| time(a).total_cmp(&time(b)));
    let mut earlier = Vec::new();
    for (id, entry) in old {
        if !entry["found"].is_array() {
            upgrade_statuses(entry, &earlier);
        }
        earlier.extend(texts_in(&entry["statuses"]));
        entry["facts"] = facts_of(id, entry);
        entry["rank"] = entry["at"].clone();
        entry["setByHand"] = entry["found"].take();
        entry["slot"] = slot_in_id(id, token_id).into();
        if entry["countedOn"].is_null() {
            entry["countedOn"] = entry["keeper"].take();
        }
        if let Some(way_out) = id.strip_suffix("~abort") {
            entry["parent"] = way_out.into();
        }
    }
}

/// A phrase, or else the words that format 1 stored in its place.
fn phrase(data: &Value, name: &str) -> Value {
    let stored = &data[format!("{name}Phrase")];
    if stored.is_null() {
        data[name].as_str().unwrap_or_default().into()
    } else {
        stored.clone()
    }
}

fn upgrade_attack(data: &mut Value) {
    let result = data["result"].take();
    data["title"] = phrase(data, "title");
    data["weaponName"] = phrase(data, "weapon");
    data["outcome"] = result["outcome"].clone();
    data["hits"] = if result["hit"] == true {
        result["hits"].as_u64().unwrap_or(1).max(1)
    } else {
        0
    }
    .into();
    data["margin"] = result["margin"].as_i64().unwrap_or_default().into();
    data["strayed"] = (result["strayed"] == true).into();
    data["remarks"] = result["steps"].as_array().cloned().unwrap_or_default().into();
    data["turn"] = turn(&data["turn"]);
    if !data["thrownWith"].is_null() {
        data["maneuver"] = data["thrownWith"].take();
    }
}

fn upgrade_landing(data: &mut Value) {
    let caught = data["caught"].as_array_mut().into_iter().flatten();
    for caught in caught.filter(|caught| caught.is_object()) {
        caught["token"] = caught["party"].take();
    }
}

fn upgrade_wound(data: &mut Value) {
    // Format 1 told a wound's notes, and the attacker's ST, only by the keys of their lines.
    let mut steps = data["steps"].as_array().cloned().unwrap_or_default();
    let with_key = |steps: &[Value], key: &str| {
        steps
            .iter()
            .filter(|step| step["key"] == key)
            .cloned()
            .collect::<Value>()
    };
    if data["notes"].is_null() {
        data["notes"] = json!({ "public": with_key(&steps, "knockback"), "private": with_key(&steps, "lethalShare") });
        for step in steps.iter_mut().filter(|step| step["key"] == "logMuscle") {
            step["ofAttacker"] = true.into();
        }
        data["steps"] = steps.into();
    }
    data["harm"] = json!({ "wound": data.clone() });
}

/// An act was stored as its words, which it keeps.
fn act(phrase: &Value, icon: &str) -> Value {
    json!({ "phrase": phrase, "icon": icon })
}

/// Upgrades a card.
pub(super) fn card(card: &mut Value) {
    if !card["data"].is_object() {
        return;
    }
    let text = |name: &str| card[name].as_str().map(str::to_owned);
    let (id, parent, mut kind) = (
        text("id").unwrap_or_default(),
        text("parent"),
        text("kind").unwrap_or_default(),
    );
    let mut data = card["data"].take();
    let own = json!("own");
    let about = |token: &Value| {
        if token.is_null() {
            json!("nobody")
        } else {
            json!({ "token": token })
        }
    };
    let reply = |name: &str, subject: &Value| Some(slot(parent.as_deref()?, name, 0, subject));
    let slot = match kind.as_str() {
        "attack" => reply("fragments", &about(&data["targets"][0])).filter(|_| data["isFragments"] == true),
        "location" => reply(&kind, &about(&data["target"])),
        "check" => data["step"].as_str().and_then(|step| reply(step, &own)),
        "defense" => reply(
            if data["kind"] == "rollWithBlow" {
                "rollWithBlow"
            } else {
                "defense"
            },
            &own,
        ),
        "damage" => reply(&kind, &about(&data["targets"][0])).map(|mut slot| {
            slot["number"] = data["first"].as_u64().unwrap_or_default().into();
            slot
        }),
        "landing" | "critical" => reply(&kind, &about(&Value::Null)),
        "resistance" => reply(&kind, &own),
        "contest" => reply(&kind, &own).filter(|_| data["hold"].is_null()),
        "wound" | "loss" | "woundRoll" | "care" | "act" | "effect" | "impact" | "refund" => slot_in_id(&id, None),
        _ => None,
    };
    match kind.as_str() {
        "attack" => upgrade_attack(&mut data),
        "check" | "defense" => data["label"] = phrase(&data, "label"),
        "effort" => data["turn"] = turn(&data["turn"]),
        "conversion" => data["entries"] = data["deeds"].take(),
        "landing" => upgrade_landing(&mut data),
        "wound" => upgrade_wound(&mut data),
        "loss" => data["harm"] = json!({ "loss": data.clone() }),
        "effect" => {
            let hold = data["hold"].take();
            data = act(
                &json!({ "key": format!("areteEffect.done.{}", data["effect"].as_str().unwrap_or_default()) }),
                "",
            );
            data["hold"] = hold;
        }
        _ => {}
    }
    if matches!(kind.as_str(), "wound" | "loss") {
        let figure = data["source"]["hit"].as_str().and_then(|hit| hit.parse::<u32>().ok());
        data["strike"] = data["source"]["strike"].clone();
        data["figure"] = figure.into();
        "injury".clone_into(&mut kind);
    } else if kind == "effect" {
        "act".clone_into(&mut kind);
    }
    if card["change"].is_object() {
        card["change"]["facts"] = facts_of(&id, &card["change"]);
    }
    card["kind"] = kind.into();
    card["data"] = data;
    card["slot"] = slot.into();
}
