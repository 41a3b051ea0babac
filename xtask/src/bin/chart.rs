//! `cargo xtask chart`: runs the growth benchmarks and draws them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use plotters::prelude::*;
use serde_json::Value;
use walkdir::WalkDir;

/// By label: sizes, each with its seconds per input.
type Series = BTreeMap<String, Vec<(f64, f64)>>;

/// Okabe and Ito's colours, and grey, which colour-blind readers can tell apart.
const COLOURS: [RGBColor; 8] = [
    RGBColor(0, 114, 178),
    RGBColor(0, 158, 115),
    RGBColor(86, 180, 233),
    RGBColor(0, 0, 0),
    RGBColor(213, 94, 0),
    RGBColor(230, 159, 0),
    RGBColor(204, 121, 167),
    RGBColor(153, 153, 153),
];

fn main() -> Result<()> {
    let results = tempfile::tempdir()?;
    let mut bench = xtask::cargo("bench")?;
    bench
        .args(["--package", "benches", "--", "growth", "--quick"])
        .env("CRITERION_HOME", results.path());
    ensure!(bench.status().context("cannot run cargo")?.success(), "the benchmarks failed");
    let series = read_series(results.path())?;
    for (label, points) in &series {
        let points: Vec<_> = points
            .iter()
            .map(|(size, seconds)| format!("{size}: {:.1} µs", seconds * 1e6))
            .collect();
        println!("{label:20} {}", points.join(", "));
    }
    draw(&series, &xtask::workspace_root()?.join("docs/growth.svg"))
}

fn read_series(results: &Path) -> Result<Series> {
    let mut series = Series::new();
    for entry in WalkDir::new(results) {
        let folder = entry?.into_path();
        if folder.ends_with("new") {
            let json =
                |name| anyhow::Ok(serde_json::from_slice::<Value>(&fs::read(folder.join(name))?)?);
            let (label, point) = point(&json("benchmark.json")?, &json("estimates.json")?)
                .context("criterion's format has changed")?;
            series.entry(label).or_default().push(point);
        }
    }
    for points in series.values_mut() {
        points.sort_by(|a, b| a.0.total_cmp(&b.0));
    }
    Ok(series)
}

fn point(benchmark: &Value, estimates: &Value) -> Option<(String, (f64, f64))> {
    let shape = benchmark["function_id"].as_str()?.strip_prefix("growth-")?;
    let label = format!("{}: {shape}", benchmark["group_id"].as_str()?);
    let nanoseconds = estimates["median"]["point_estimate"].as_f64()?
        / benchmark["throughput"]["Elements"].as_f64()?;
    Some((label, (benchmark["value_str"].as_str()?.parse().ok()?, nanoseconds / 1e9)))
}

fn draw(series: &Series, path: &Path) -> Result<()> {
    let area = SVGBackend::new(path, (760, 460)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .margin(20)
        .margin_right(40)
        .x_label_area_size(45)
        .y_label_area_size(70)
        .build_cartesian_2d((1e2..1e6).log_scale(), (1e-6..1e1).log_scale())?;
    let time = |&seconds: &f64| {
        format!("{:?}", std::time::Duration::from_nanos((seconds * 1e9).round() as u64))
    };
    chart
        .configure_mesh()
        .label_style(("sans-serif", 15))
        .max_light_lines(0)
        .x_desc("boards, cells, digits or chests")
        .y_desc("time to read and answer, on one thread")
        .x_label_formatter(&|size| format!("{size:.0}"))
        .y_label_formatter(&time)
        .draw()?;
    for ((label, points), colour) in series.iter().zip(COLOURS.into_iter().cycle()) {
        let style = colour.stroke_width(2);
        chart
            .draw_series(LineSeries::new(points.iter().copied(), style).point_size(3))?
            .label(label)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
    }
    chart
        .configure_series_labels()
        .label_font(("sans-serif", 15))
        .position(SeriesLabelPosition::UpperLeft)
        .background_style(WHITE)
        .draw()?;
    Ok(area.present()?)
}
