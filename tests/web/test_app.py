import hashlib
import http.client
import re
import socket
from urllib.parse import urlsplit

import httpx
import pytest

from harness.browser.launching import scorpion_server
from scorpion.web.guard import MAX_ADDRESS_BYTES, MAX_BODY_BYTES
from scorpion.web.policy import own_files
from scorpion.web.site import BUILT, HASHED, PAGE, build_site


@pytest.fixture(scope="module")
def client():
    with (
        scorpion_server() as address,
        httpx.Client(base_url=address, trust_env=False, timeout=60) as connection,
    ):
        yield connection


def named(start):
    return next(name for name in build_site("server") if name.startswith(start))


def test_every_file_is_sent_compressed_with_its_type(client):
    for name, content in build_site("server").items():
        response = client.get(name)
        assert response.content == content
        assert response.headers["content-encoding"] == "gzip"
    assert client.get("main.js").headers["content-type"].startswith("text/javascript")
    assert client.get(named("coach/kernel")).headers["content-type"] == "application/wasm"
    assert "content-encoding" not in client.get("/", headers={"accept-encoding": ""}).headers
    assert client.head("/").status_code == 200


def test_an_unchanged_file_is_not_sent_again(client):
    tag = client.get("main.js").headers["etag"]
    assert client.get("main.js", headers={"if-none-match": tag}).status_code == 304
    assert client.get(named("app"), headers={"if-none-match": tag}).status_code == 200


@pytest.mark.parametrize("path", ["/", "/missing", "/api/about"])
def test_the_policy_is_strict_but_allows_framing(client, path):
    headers = client.get(path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'none'" in policy
    host = client.base_url.netloc.decode()
    parts = policy.replace(f"'self' http://{host} https://{host}", "OWN").split("; ")
    assert [part for part in parts if re.search(r"unsafe|frame-anc|\*|:", part)] == [
        "script-src OWN 'wasm-unsafe-eval'",
        "worker-src OWN blob:",
        "child-src OWN blob:",
    ]
    assert "x-frame-options" not in headers


@pytest.mark.parametrize("host", ["a; script-src *", "a 'unsafe-inline'", "*", "[::1]:80"])
def test_only_a_plain_host_name_enters_the_policy(client, host):
    assert client.get("/", headers={"host": host}).headers["content-security-policy"] == own_files()


def test_the_coachs_worker_is_under_no_rule_that_safari_15_would_hold_against_webassembly(client):
    headers = client.get(named("coach/worker")).headers
    assert headers["content-security-policy"] == "connect-src 'none'"


@pytest.mark.parametrize("path", ["/docs", "/openapi.json", "/core/", "/%2e%2e/app.py", "/%00"])
def test_nothing_but_the_page_is_served(client, path):
    assert client.get(path).status_code == 404


def test_a_wrong_method_is_refused(client):
    response = client.post("/", content=b"x")
    assert (response.status_code, response.json()["detail"]) == (405, "Method Not Allowed")


def test_an_oversized_address_is_refused_with_the_cause(client):
    assert client.get("/?deal=1&moves=" + "KS-3," * 10_000).status_code == 200
    response = client.get("/?" + "x" * MAX_ADDRESS_BYTES)
    assert response.status_code == 414
    assert "address is longer" in response.text


@pytest.mark.parametrize("chunked", [False, True])
def test_an_oversized_body_is_refused_with_the_cause(client, chunked):
    body = b"x" * (MAX_BODY_BYTES + 1)
    response = client.post("/api/about", content=iter([body]) if chunked else body)
    assert response.status_code == 413
    assert "body is larger" in response.text


def test_malformed_http_is_refused_and_the_server_lives_on(client):
    address = urlsplit(str(client.base_url))
    with socket.create_connection((address.hostname, address.port)) as connection:
        connection.sendall(b"not http\r\n\r\n")
        response = http.client.HTTPResponse(connection)
        response.begin()
        assert response.status == 400
        assert b"Invalid HTTP" in response.read()
    assert client.get("/api/about").json()["name"] == "scorpion"


def test_only_files_with_their_hash_in_their_name_may_be_kept_for_good(client):
    files = build_site("server")
    for name, content in files.items():
        hashed = hashlib.sha256(content).hexdigest()[:12] in name
        assert ("immutable" in client.head(name).headers["cache-control"]) == hashed
    fixed = {"index.html", "main.js", "manifest.webmanifest", "service-worker.js", "watchdog.js"}
    assert {
        name for name in files if not HASHED.search(name) and not re.match(r"manifest\...\.", name)
    } == fixed


def test_the_built_page_is_made_from_these_sources():
    """If not, run `npm run build`."""
    root = PAGE.parents[2]
    lines = (BUILT / "sources.sha256").read_text(encoding="utf-8").splitlines()
    listed = {root / name: digest for digest, name in map(str.split, lines)}
    assert listed == {path: hashlib.sha256(path.read_bytes()).hexdigest() for path in listed}
    assert {*PAGE.rglob("*.js"), *PAGE.rglob("*.css")} - set(listed) == set()
