//! Averages, each zero for no values, and ranking by a score.

pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, count), v| (sum + v, count + 1));
    sum / count.max(1) as f32
}

/// The value that this share of the values lie below.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The chances that have these logarithms, up to a constant.
pub fn softmax<const N: usize>(logs: [f32; N]) -> [f32; N] {
    let highest = logs.into_iter().fold(f32::MIN, f32::max);
    let odds = logs.map(|log| (log - highest).exp());
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

/// The item with the highest score.
pub fn best<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

/// Lowest score first, and ties in the order they had.
pub fn rank<T>(items: &mut [T], score: impl Fn(&T) -> f32) {
    items.sort_by(|a, b| score(a).total_cmp(&score(b)));
}

/// How often each byte occurs: far quicker than sorting, for pixels.
pub struct Histogram([u32; 256]);

impl Histogram {
    pub fn of<'a>(rows: impl Iterator<Item = &'a [u8]>) -> Histogram {
        let mut counts = [0; 256];
        for row in rows {
            for &pixel in row {
                counts[usize::from(pixel)] += 1;
            }
        }
        Histogram(counts)
    }

    pub fn quantile(&self, share: f32) -> f32 {
        let (rank, mut seen) = ((self.0.iter().sum::<u32>() as f32 * share) as u32, 0);
        let reaches = |&count: &u32| {
            seen += count;
            seen > rank
        };
        self.0.iter().position(reaches).unwrap_or(0) as f32
    }
}

pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
