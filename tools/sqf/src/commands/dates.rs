//! Dates as a share of a year of 365 days. A leap year runs past 1.

use crate::Commands;

const DAY: i64 = 24 * 60;
const YEAR: f64 = (365 * DAY) as f64;

pub(super) fn register(table: &mut Commands) {
    table.pure1(
        "dateToNumber",
        |[year, month, day, hour, minute]: [i32; 5]| {
            let earlier = months(year).into_iter().take(month.max(1) as usize - 1);
            let days = earlier.sum::<i64>() + i64::from(day) - 1;
            (days * DAY + i64::from(hour) * 60 + i64::from(minute)) as f64 / YEAR
        },
    );
    table.pure1("numberToDate", |(year, share): (i32, f64)| {
        let minutes = (share * YEAR).round() as i64;
        let (mut day, time) = (minutes / DAY, minutes % DAY);
        for (month, length) in (1..).zip(months(year)) {
            if minutes >= 0 && day < length {
                return Ok([year.into(), month, day + 1, time / 60, time % 60]);
            }
            day -= length;
        }
        // 1 is the end of an ordinary year.
        if day == 0 {
            return Ok([i64::from(year) + 1, 1, 1, time / 60, time % 60]);
        }
        Err("the time must lie within the year, from 0 to 1".to_owned())
    });
}

fn months(year: i32) -> [i64; 12] {
    let is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
    [
        31,
        28 + i64::from(is_leap),
        31,
        30,
        31,
        30,
        31,
        31,
        30,
        31,
        30,
        31,
    ]
}
