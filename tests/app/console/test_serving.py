import jsonschema_rs
import pytest

from tests.support.samples import THREE_CONCERNS
from tests.support.service import ok, refused


@pytest.mark.parametrize("path", ["/", "/docs"])
def test_a_page_allows_only_its_own_files(api, path):
    response = api.get(path)
    assert response.headers["content-type"] == "text/html; charset=utf-8"
    policy = response.headers["content-security-policy"]
    assert "default-src 'none'; script-src 'self'" in policy
    assert "unsafe" not in policy
    assert "//" not in response.text


def test_a_module_is_revalidated_by_its_content(api):
    response = api.get("/console/reqlens-run.js")
    assert response.headers["content-type"] == "text/javascript; charset=utf-8"
    assert response.headers["cache-control"] == "no-cache"
    known = {"If-None-Match": response.headers["etag"]}
    assert api.get("/console/reqlens-run.js", headers=known).status_code == 304
    assert api.get("/console/main.js", headers=known).status_code == 200


@pytest.mark.parametrize("name", ["none.js", "%2e%2e/serving.py", "lib", "%00"])
def test_nothing_else_is_served(api, name):
    refused(api.get(f"/console/{name}"), 404)


def test_the_json_schema_accepts_a_screen_and_refuses_a_broken_one(api, project):
    validator = jsonschema_rs.validator_for(ok(api.get("/console/ui-protocol.schema.json")))
    ui = api.analyse(project, THREE_CONCERNS, clarify="assume")["ui"]
    validator.validate(ui)
    del ui["components"][0]["type"]
    assert not validator.is_valid(ui)
