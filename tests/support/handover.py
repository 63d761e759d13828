"""A client for one requirement's handover and change reports."""

from urllib.parse import quote

from tests.support.service import ok


class Item:
    def __init__(self, api, project, key):
        self.api, self.project, self.key = api, project, key
        self.path = f"/v1/projects/{project}/requirements/{quote(key)}"

    @classmethod
    def analysed(cls, api, project, text):
        return cls(api, project, api.analyse(project, text, clarify="assume")["requirement_key"])

    @classmethod
    def with_criterion(cls, api, project, text, key, **criterion):
        item = cls(api, project, api.add(project, text, key=key)["key"])
        ok(item.edit(add=[{"given": "a", "when": "b", "then": "c"} | criterion]))
        ok(item.accept())
        return item

    def analyse(self, text=None):
        return self.api.analyse(self.project, text, requirement_key=self.key, clarify="assume")

    def patch(self, by="local", **changes):
        return ok(self.api.patch(self.path, json=changes, headers=_as(by)))

    def handover(self, **query):
        return ok(self.api.get(f"{self.path}/handover", params=query))

    def criteria(self):
        return {each["id"]: each for each in self.handover()["criteria"]}

    def saying(self, words):
        return next(c for c in self.criteria().values() if words in c["given"] + c["when"] + c["then"])

    def edit(self, by="local", **body):
        return self.api.patch(f"{self.path}/handover", json=self._based(body), headers=_as(by))

    def accept(self, by="local", **body):
        return self.api.post(f"{self.path}/handover/accept", json=self._based(body), headers=_as(by))

    def cases(self, format="json"):
        query = {"key": self.key, "format": format}
        return self.api.get(f"/v1/projects/{self.project}/test-cases", params=query)

    def impact(self, **query):
        return ok(self.api.get(f"{self.path}/impact", params=query))

    def _based(self, body):
        return body if "revision" in body else {"revision": self.handover()["revision"], **body}


def _as(name):
    return {"Reqlens-User": quote(name)}
