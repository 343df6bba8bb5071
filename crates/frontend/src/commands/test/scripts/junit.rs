//! The results as JUnit XML, which CI services read.

use super::outcome::{Outcome, Status, count};

pub fn document(outcomes: &[Outcome]) -> String {
    let [failures, errors, skipped] =
        [Status::Failed, Status::Unusable, Status::Skipped].map(|status| count(outcomes, status));
    let tests = outcomes.len();
    let time: f64 = outcomes.iter().map(|outcome| outcome.duration.as_secs_f64()).sum();
    let totals = format!(
        r#"name="msx1" tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}" time="{time:.3}""#
    );
    let cases: String = outcomes.iter().map(case).collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<testsuites {totals}>
  <testsuite {totals}>
{cases}  </testsuite>
</testsuites>
"#
    )
}

fn case(outcome: &Outcome) -> String {
    let name = escape(&outcome.path.to_string_lossy());
    let time = outcome.duration.as_secs_f64();
    let element = match outcome.status {
        Status::Passed => None,
        Status::Failed => Some("failure"),
        Status::Unusable => Some("error"),
        Status::Skipped => Some("skipped"),
    };
    let (headline, message) = (escape(outcome.headline()), escape(&outcome.message));
    let verdict = element.map_or(String::new(), |element| {
        format!("      <{element} message=\"{headline}\">{message}</{element}>\n")
    });
    let transcript = escape(&outcome.transcript);
    format!(
        r#"    <testcase classname="msxtest" name="{name}" file="{name}" time="{time:.3}">
{verdict}      <system-out>{transcript}</system-out>
    </testcase>
"#
    )
}

/// XML 1.0 cannot hold most control characters even as references, so they are spelt out.
fn escape(text: &str) -> String {
    let spell = |character: char| match character {
        '\0'..'\t' | '\x0B'..' ' | '\u{FFFE}' | '\u{FFFF}' => {
            character.escape_default().to_string()
        }
        _ => character.into(),
    };
    html_escape::encode_double_quoted_attribute(text).chars().map(spell).collect()
}
