//! A value that changes over the night.

use ff_horror::units::Seconds;

/// A value, and how long it held.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span<T> {
    /// When it began.
    pub from: Seconds,
    /// When it ended.
    pub to: Seconds,
    /// What held.
    pub value: T,
}

impl<T> Span<T> {
    /// How long it held.
    pub fn length(&self) -> Seconds {
        self.to - self.from
    }
}

/// Each change, in the order of time. There is no value before the first, and may be none between two.
#[derive(Clone, Debug, PartialEq)]
pub struct Timeline<T>(Vec<(Seconds, Option<T>)>);

impl<T> Default for Timeline<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: PartialEq> Timeline<T> {
    /// The value from this time on. It replaces one that was set for the same time or later.
    pub fn set(&mut self, time: Seconds, value: Option<T>) {
        while self.0.pop_if(|(last, _)| *last >= time).is_some() {}
        if self.latest() != value.as_ref() {
            self.0.push((time, value));
        }
    }

    /// The value that was set last.
    pub fn latest(&self) -> Option<&T> {
        self.0.last()?.1.as_ref()
    }

    /// The value at a time.
    pub fn at(&self, time: Seconds) -> Option<&T> {
        let count = self.0.partition_point(|(change, _)| *change <= time);
        self.0[..count].last()?.1.as_ref()
    }

    /// When it changes.
    pub fn times(&self) -> impl Iterator<Item = Seconds> {
        self.0.iter().map(|(time, _)| *time)
    }

    /// Every value that has ended.
    pub fn spans(&self) -> impl Iterator<Item = Span<&T>> {
        self.between(-Seconds::INFINITY, Seconds::INFINITY)
    }

    /// The same, cut to a stretch of time.
    pub fn between(&self, from: Seconds, to: Seconds) -> impl Iterator<Item = Span<&T>> {
        let first = self.0.partition_point(|(time, _)| *time <= from);
        let pairs = self.0[first.saturating_sub(1)..].windows(2);
        let pairs = pairs.take_while(move |pair| pair[0].0 < to);
        pairs.filter_map(move |pair| {
            Some(Span {
                from: pair[0].0.max(from),
                to: pair[1].0.min(to),
                value: pair[0].1.as_ref()?,
            })
        })
    }

    /// One aspect of the value. Neighbours that agree in it become one span.
    pub fn map<'a, U: PartialEq>(&'a self, aspect: impl Fn(&'a T) -> Option<U>) -> Timeline<U> {
        let mut mapped = Timeline::default();
        for (time, value) in &self.0 {
            mapped.set(*time, value.as_ref().and_then(&aspect));
        }
        mapped
    }

    /// The spans in which something is true of the value.
    pub fn when(&self, is_meant: impl Fn(&T) -> bool) -> Vec<Span<()>> {
        let meant = self.map(|value| is_meant(value).then_some(()));
        let bare = |Span { from, to, .. }| Span {
            from,
            to,
            value: (),
        };
        meant.spans().map(bare).collect()
    }

    /// For how long something is true of the value.
    pub fn total(&self, is_meant: impl Fn(&T) -> bool) -> Seconds {
        let spans = self.spans().filter(|span| is_meant(span.value));
        spans.map(|span| span.length()).sum()
    }

    /// The longest of [`Self::when`].
    pub fn longest(&self, is_meant: impl Fn(&T) -> bool) -> Option<Span<()>> {
        let spans = self.when(is_meant).into_iter();
        spans.max_by(|a, b| a.length().total_cmp(&b.length()))
    }
}

/// The spans must be in order.
impl<T: PartialEq> FromIterator<Span<T>> for Timeline<T> {
    fn from_iter<I: IntoIterator<Item = Span<T>>>(spans: I) -> Self {
        let mut timeline = Self::default();
        for Span { from, to, value } in spans {
            timeline.set(from, Some(value));
            timeline.set(to, None);
        }
        timeline
    }
}
