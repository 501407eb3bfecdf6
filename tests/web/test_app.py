import http.client
import json
import re
import shutil
import socket
from urllib.parse import urlsplit

import httpx
import pytest

from scorpion.web.limits import MAX_ADDRESS_BYTES, MAX_BODY_BYTES
from scorpion.web.site import PAGE, WORKER, build_site
from tests.browser.harness import scorpion_server


@pytest.fixture(scope="module")
def client():
    with (
        scorpion_server() as address,
        httpx.Client(base_url=address, trust_env=False, timeout=60) as connection,
    ):
        yield connection


def release(files):
    return json.loads(re.match(rb"self.RELEASE = (.*);", files[WORKER])[1])


def test_every_file_is_sent_compressed_with_its_type(client):
    for name, content in build_site("server").items():
        response = client.get(name)
        assert response.content == content
        assert response.headers["content-encoding"] == "gzip"
    assert client.get("main.js").headers["content-type"].startswith("text/javascript")
    assert client.get("coach/kernel.wasm").headers["content-type"] == "application/wasm"
    assert "content-encoding" not in client.get("/", headers={"accept-encoding": ""}).headers
    assert client.head("/").status_code == 200


def test_an_unchanged_file_is_not_sent_again(client):
    tag = client.get("main.js").headers["etag"]
    assert client.get("main.js", headers={"if-none-match": tag}).status_code == 304
    assert client.get("styles.css", headers={"if-none-match": tag}).status_code == 200


@pytest.mark.parametrize("path", ["/", "/missing", "/api/about"])
def test_the_policy_is_strict_but_allows_framing(client, path):
    headers = client.get(path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'none'" in policy
    loose = [part for part in policy.split("; ") if re.search(r"unsafe|frame-anc|\*|:", part)]
    assert loose == ["script-src 'self' 'wasm-unsafe-eval'", "worker-src 'self' blob:"]
    assert "x-frame-options" not in headers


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


def test_added_files_are_styled_preloaded_and_kept_offline_unasked(tmp_path):
    source = shutil.copytree(PAGE, tmp_path / "static")
    before = release(build_site("static", source))
    (source / "features" / "zebra.css").write_text(".zebra {}")
    (source / "features" / "zebra.js").write_text("")
    with (source / "main.js").open("a") as main:
        main.write('import "./features/zebra.js";\n')
    files = build_site("static", source)
    assert b".zebra {}" in files["styles.css"]
    assert b'modulepreload" href="features/zebra.js"' in files["index.html"]
    assert set(release(files)["files"]) == set(before["files"]) | {"features/zebra.js"}
    assert release(files)["version"] != before["version"]
