"""Every chart, by name."""

from parscore.report.charts import afl, fixture, in_play, match, prematch, simulator
from parscore.report.charts.chart import Chart

CHARTS = {
    chart.name: chart
    for module in (match, fixture, prematch, in_play, simulator, afl)
    for chart in vars(module).values()
    if isinstance(chart, Chart)
}
