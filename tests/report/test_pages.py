"""The report, in a browser."""

import re

import pytest
from playwright.sync_api import expect

import parscore

FIXTURE = "fixture-demo-2025-04-01-amberwick-otters-fernhollow-foxes.html"
FINAL = "match-demo-2024-33.html"
HOSTILE = "<script>console.error(1)</script><img src=x>"


@pytest.mark.parametrize(
    ("file", "charts"),
    [("index.html", 0), ("ratings.html", 0), ("afl.html", 1), (FINAL, 4), (FIXTURE, 5), ("trust.html", 21)],
)
def test_each_page_draws_its_charts_and_fits_a_phone(site, visit, file, charts):
    page = visit(site / file, width=360)
    assert page.locator(".chart svg").count() == charts
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    expect(page.locator(".demo")).to_contain_text("Demo data")
    expect(page.locator("footer")).to_contain_text("Cricsheet")


def test_a_result_leads_to_its_match_with_every_wicket_and_turning_point(site, visit, warehouse):
    page = visit(site / "index.html")
    page.locator("#t20-results a").first.click()
    expect(page.locator(".lede")).to_contain_text("Amberwick Otters won by 10 runs")
    [(wickets,)] = warehouse.sql(
        "select sum(wickets) from marts.t20_innings where match_id = 'demo-2024-33'"
    ).fetchall()
    chart = page.locator("[data-chart=win_probability]")
    expect(chart.locator(".mark-symbol path[fill=white]")).to_have_count(wickets)
    expect(page.locator(".turns li")).to_have_count(5)
    chart.hover()
    expect(page.locator("#vg-tooltip-element")).to_contain_text(re.compile(r"Amberwick Otters \d+/\d .*%"))


def test_a_fixture_shows_its_chance_and_fair_odds(site, visit, warehouse):
    [(chance,)] = warehouse.sql(
        "select win_prob from marts.upcoming order by fixture_date, starts_at, fixture_id limit 1"
    ).fetchall()
    card = visit(site / "index.html").locator("#upcoming li").first
    expect(card.locator(".team b")).to_have_text(f"{chance:.0%}")
    expect(card).to_contain_text(f"Fair odds {1 / chance:.2f} and {1 / (1 - chance):.2f}")


def test_listings_sort_search_and_filter(site, visit):
    page = visit(site / "ratings.html")
    for descending in (True, False):
        page.get_by_role("button", name="Runs").click()
        runs = [int(text) for text in page.locator("#players tbody tr > :nth-child(6)").all_inner_texts()]
        assert len(runs) == 15
        assert runs == sorted(runs, reverse=descending)
    page.locator("#players input").fill("w. WOBBLELOFT otters")
    expect(page.locator("#players tbody th")).to_have_text(["W Wobbleloft"])
    page.locator("#players input").fill("nobody")
    expect(page.locator("#players [role=status]")).to_have_text("Nothing matches.")

    page = visit(site / "index.html")
    page.locator("#upcoming select").select_option(label="AFL")
    expect(page.locator("#upcoming .eyebrow")).to_contain_text(["AFL"] * 6)
    page.locator("#upcoming .more button").click()
    expect(page.locator("#upcoming li")).to_have_count(24)


def ask(page, quarter, points, line, model="recommended"):
    page.select_option("[name=model]", model)
    page.select_option("[name=quarter]", str(quarter))
    if quarter:
        page.fill("[name=points]", str(points))
    page.fill("[name=line]", str(line))


def test_the_calculator_agrees_with_the_api(site, visit, demo):
    page = visit(site / "afl.html")
    expect(page.locator("[name=model]")).to_have_value("recommended")
    questions = [(1, 40, 180.5), (0, 0, 170), (2, 95, 181), (3, 150, 120.5), (3, 20, 900)]
    for quarter, points, line, model in [*((*one, "recommended") for one in questions), (2, 80, 175, "reference")]:
        ask(page, quarter, points, line, model)
        command = f"parscore afl --quarter {quarter} --points {points} --line {line} --model {model}"
        expect(page.locator("#command")).to_have_text(command)
        answer = parscore.afl(quarter, points, line=line, model=model, home=demo)
        shown = [float(page.inner_text(element).rstrip("%")) for element in ("#under", "#over", "#expected")]
        expected = [100 * answer.under_prob, 100 * answer.over_prob, answer.expected_total]
        assert shown == pytest.approx(expected, abs=0.056)


def test_the_calculator_says_why_it_cannot_answer(site, visit):
    page = visit(site / "afl.html")
    for question, problem in [
        ((1, "", 180), "whole number"),
        ((1, 3.4, 180), "whole number"),
        ((1, -1, 180), "whole number"),
        ((1, 299, 180), "more points"),
        ((1, 40, ""), "Give a line"),
        ((0, 0, 180, "reference"), "no answer at that break"),
    ]:
        ask(page, *question)
        expect(page.locator("#problem")).to_contain_text(problem)
        expect(page.locator("#under")).to_be_hidden()


def test_names_are_shown_as_text(changed_demo, visit):
    def rename(warehouse):
        columns = """
            select table_name, column_name from duckdb_columns() semi join duckdb_tables() using (table_oid)
            where schema_name = 'marts' and data_type = 'VARCHAR'
                and column_name ~ 'player|batter|bowler|venue|opponent|winner|batting_first|.*team|team_(first|second)'
        """
        for table, column in warehouse.sql(columns).fetchall():
            names = ["W Wobbleloft", "Amberwick Otters", "Amberwick Oval"]
            warehouse.execute(f"update marts.{table} set {column} = ? where {column} in ?", [HOSTILE, names])

    site = parscore.write_report(changed_demo(rename), latest=1).index.parent
    for file in ("index.html", "ratings.html", FIXTURE, FINAL):
        page = visit(site / file)
        expect(page.locator("main")).to_contain_text(HOSTILE)
        assert page.locator("img").count() == 0
    expect(page.locator("[data-chart=win_probability] svg")).to_contain_text(HOSTILE)
    page.locator("[data-chart=win_probability]").hover()
    expect(page.locator("#vg-tooltip-element")).to_contain_text(HOSTILE)


def test_namesakes_have_a_bar_each(changed_demo, visit):
    home = changed_demo(
        lambda warehouse: warehouse.execute("update marts.t20_player_match_impact set player = 'A Khan'")
    )
    chart = visit(parscore.write_report(home, latest=1).index.parent / FINAL).locator("[data-chart=probability_added]")
    expect(chart.locator(".role-axis-label text", has_text="Khan")).to_have_text(["A Khan"] * 10)
    tops = [bar.bounding_box()["y"] for bar in chart.locator(".mark-rect.role-mark path").all()]
    assert tops == sorted(set(tops))
