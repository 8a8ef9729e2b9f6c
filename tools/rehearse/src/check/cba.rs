//! The mod's lines in `cba_settings.sqf`, all of whose faults CBA passes over in silence.

use ff_horror::settings::sections;
use ff_sqf::Value;
use ff_stage::{Inspector, Probe};

use super::{Code, Findings, places};

const FILE: &str = "cba_settings.sqf";

pub fn check(game: &mut Inspector, findings: &mut Findings) {
    let Ok(text) = game.probe().files().preprocess(FILE) else {
        return;
    };
    let known: Vec<_> = sections()
        .into_iter()
        .flat_map(|(heading, settings)| {
            settings
                .into_iter()
                .map(move |setting| (format!("{}{}", heading.prefix, setting.key), setting))
        })
        .filter(|(name, _)| game.probe().global(None, name).is_some())
        .collect();
    let mut has_ours = false;
    for (start, value) in text
        .text()
        .split(';')
        .filter_map(|statement| statement.split_once('='))
    {
        let mut words = start.split_whitespace().rev();
        let name = words.next().unwrap_or_default();
        let distance =
            |known: &str| strsim::osa_distance(&known.to_lowercase(), &name.to_lowercase());
        let Some((nearest, setting)) = name
            .to_lowercase()
            .starts_with("ff")
            .then(|| known.iter().min_by_key(|(known, _)| distance(known)))
            .flatten()
        else {
            continue;
        };
        let has_prefix = sections().iter().any(|(heading, _)| {
            name.to_lowercase()
                .starts_with(&heading.prefix.to_lowercase())
        });
        if !has_prefix && !(1..=2).contains(&distance(nearest)) {
            continue;
        }
        has_ours = true;
        let place = locate(game.probe(), name);
        let value = value.trim();
        let judge = "[_this select 0, parseSimpleArray (_this select 1) select 0] call CBA_settings_fnc_check";
        if distance(nearest) > 0 {
            findings.error(
                Code::UnknownKey,
                format!("unknown CBA setting {name}; the nearest known one is {nearest}"),
                place,
            );
        } else if game.evaluate(None, judge, [name, &format!("[{value}]")]) != Ok(Value::from(true))
        {
            findings.error(
                Code::BadValue,
                format!("{name}: expected {}, got {value}", setting.shape.expected()),
                place,
            );
        } else if !setting.is_personal
            && !words
                .next()
                .is_some_and(|word| word.eq_ignore_ascii_case("force"))
        {
            findings.warn(
                Code::CbaIgnored,
                format!("{name} has no `force`, so the server's own value wins"),
                place,
            );
        }
    }
    if has_ours
        && game
            .probe()
            .mission_entry("cba_settings_hasSettingsFile")
            .number()
            == 0.0
    {
        let text = format!(
            "CBA reads {FILE} only with `cba_settings_hasSettingsFile = 1;` in description.ext"
        );
        findings.warn(Code::CbaIgnored, text, game.probe().files().locate(FILE, 1));
    }
}

fn locate(game: Probe, name: &str) -> Option<ff_sqf::Location> {
    let line = places::lines_with(&game.files().read(FILE).ok()?.text(), name).last()?;
    game.files().locate(FILE, line)
}
