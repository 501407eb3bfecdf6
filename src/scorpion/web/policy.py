"""The content security policies. None restricts framing: any site may embed the game."""

import base64
import hashlib
import re

# All that a page can declare before it knows where it is. Its script then adds `own_files`.
ANYWHERE = "object-src 'none'; frame-src 'none'; base-uri 'none'; form-action 'none'"
# Safari 15 lacks 'wasm-unsafe-eval', so there any rule on scripts would stop the coach's module.
FOR_WORKER = "connect-src 'none'"


def own_files(host: str = "") -> str:
    """Names the host too, since in a sandboxed frame WebKit matches 'self' to nothing."""
    is_plain = re.fullmatch(r"[A-Za-z0-9.-]+(:[0-9]+)?", host)
    own = f"'self' http://{host} https://{host}" if is_plain else "'self'"
    return _allowing(own, scripts=own)


def one_file(script: str) -> str:
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return _allowing("data:", scripts=f"'sha256-{digest}'")


def _allowing(files: str, scripts: str) -> str:
    # Safari 15.4 knows child-src, but not worker-src.
    return (
        f"default-src 'none'; script-src {scripts} 'wasm-unsafe-eval'; style-src {files}; "
        f"img-src {files}; font-src {files}; connect-src {files}; manifest-src {files}; "
        f"worker-src {files} blob:; child-src {files} blob:; {ANYWHERE}"
    )
