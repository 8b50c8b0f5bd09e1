"""A browser profile that notes every console error and every request that leaves the site."""

import re

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PATIENCE = 120_000
ALWAYS_LOGGED = re.compile("widget model not found")  # By ipywidgets, for any saved widget.


class Visitor:
    def __init__(self, browser, url, **options):
        self.url = url
        self.context = browser.new_context(**{**DESKTOP, **options})
        self.context.set_default_timeout(PATIENCE)
        self.context.on("request", self._note_request)
        self.context.on("console", self._note_message)
        self.context.on("weberror", lambda event: self._note(f"uncaught: {event.error}"))
        self._problems = []
        self._tolerated = []

    def new_page(self):
        return self.context.new_page()

    def tolerate(self, pattern):
        """Let through the errors that this test causes on purpose."""
        self._tolerated.append(pattern)

    def problems(self):
        return [
            problem
            for problem in self._problems
            if not any(re.search(pattern, problem) for pattern in self._tolerated)
        ]

    def leave(self):
        problems = self.problems()
        self.context.close()
        assert not problems, "\n".join(problems)

    def start_over(self):
        """Close the pages and answer for their problems, but keep the profile."""
        problems = self.problems()
        for page in self.context.pages:
            page.close()
        self._problems, self._tolerated = [], []
        assert not problems, "\n".join(problems)

    def _note(self, problem):
        self._problems.append(problem)

    def _note_request(self, request):
        # JupyterLite's service worker answers its heartbeat itself, whatever the sub-path.
        heartbeat = re.sub(r"(?<=\w)/.*", "/api/service-worker-heartbeat", self.url)
        if not request.url.startswith((self.url, heartbeat, "blob:", "data:")):
            self._note(f"outside request: {request.url}")

    def _note_message(self, message):
        if message.type == "error" and not ALWAYS_LOGGED.search(message.text):
            self._note(f"console error: {message.text} ({message.location.get('url')})")
