"""The manual, as a teacher meets it."""

from playwright.sync_api import expect


def test_addresses_are_the_sites_own_and_a_teachers_words_find_the_page_on_marking(page, site_url):
    page.goto(f"{site_url}manual/teaching.html")
    expect(page.get_by_role("link", name=f"{site_url}teach/", exact=True).first).to_be_visible()
    for word in "gradebook", "grading", "copying":
        page.goto(f"{site_url}manual/search.html?q={word}")
        first = page.locator("#mkdocs-search-results a").first
        assert "marking.html" in first.get_attribute("href")
