"""Made-up credentials. They are built here, so that no scanner finds one in the source."""

import random
import string

MIXED = string.ascii_letters + string.digits


def planted(seed=1):
    """By kind: a text that holds a secret, and the part of it that must be gone."""
    chance = random.Random(seed)

    def of(count, alphabet=MIXED):
        return "".join(chance.choices(alphabet, k=count))

    def within(before, secret, after=""):
        return before + secret + after, secret

    def token(prefix, secret):
        return within(f"try {prefix}", secret, " next")

    def key(kind, before_line="", is_whole=True):
        body = [of(64, MIXED + "+/") for _ in range(4)]
        lines = [f"-----BEGIN {kind} KEY-----", *body]
        lines += [of(10) + "==", f"-----END {kind} KEY-----"] if is_whole else []
        numbered = (before_line.format(number) + line for number, line in enumerate(lines, 8))
        return "\n".join(numbered), body[-1]

    return {
        "anthropic": token("sk-ant-api03-", of(93, MIXED + "-_") + "AA"),
        "openai": token("sk-proj-", of(120, MIXED + "-_")),
        "openai, older": token("sk-", of(48)),
        "aws key id": token("AKIA", of(16, string.ascii_uppercase + "234567")),
        "aws secret": within("aws_secret_access_key = ", "/" + of(39, MIXED + "+/")),
        "github": token("ghp_", of(36)),
        "github, fine-grained": token("github_pat_", f"{of(22)}_{of(59)}"),
        "gitlab": token("glpat-", of(20)),
        "slack": token("xoxb-", f"{of(12, string.digits)}-{of(24)}"),
        "slack webhook": token(f"https://hooks.slack.com/services/T{of(8)}/B{of(8)}/", of(24)),
        "google": token("AIza", of(35)),
        "stripe": token("sk_live_", of(24)),
        "hugging face": token("hf_", of(34, string.ascii_letters)),
        "npm": token("npm_", of(36)),
        "pypi": token("pypi-Ag", of(150, MIXED + "-_")),
        "sendgrid": token(f"SG.{of(22)}.", of(43)),
        "azure storage": within("AccountName=shop;AccountKey=", of(86), "==;EndpointSuffix=x"),
        "azure client": token("abc8Q~", of(34)),
        "azure signature": within("https://shop.example/a?sv=2024&sig=", of(43), "&sp=r"),
        "jwt": token(f"eyJ{of(33)}.eyJ{of(60)}.", of(43)),
        "private key": key("RSA PRIVATE"),
        "private key, cut short": key("OPENSSH PRIVATE", is_whole=False),
        "private key, numbered": key("PRIVATE", "{:6}→"),
        "private key, numbered with tabs": key("EC PRIVATE", "{}\t"),
        "private key, found by grep": key("PRIVATE", "keys/site.pem-{}-"),
        "bearer header": within('curl -H "Authorization: Bearer ', of(32), '" localhost'),
        "basic header": within("authorization: Basic ", of(22), "=="),
        "url": within("postgresql://shop:", f"{of(6)}%40{of(6)}", "@db:5432/shop"),
        "curl": within("curl -s -u admin:", of(12), " localhost"),
        "mysql": within("mysql -u root -p", of(12), " shop"),
        "env file": within("DEBUG=1\nDB_PASSWORD=", of(12, string.ascii_lowercase), "\nPORT=80"),
        "shell": within("export API_TOKEN='", of(24), "'; run"),
        "yaml": within("db:\n  password: ", of(11, string.ascii_lowercase), "\n  port: 5432"),
        "json": within('{"clientSecret": "', f"{of(7)}!{of(5)}", '", "port": 1}'),
        "code": within('api_key: str = "', of(32, "0123456789abcdef"), '"'),
        "xml": within("<password>", f"{of(9)}7", "</password>"),
        "flag": within("login --password ", f"{of(9)}7", " --verbose"),
        "passphrase": within('passphrase = "', f"grüne {of(5)} 马 — 🐎 {of(5)}", '"'),
    }


ORDINARY = [
    "token = next(tokens)",
    "def login(user: str, password: str) -> Token:",
    "function login(password:string){return check(password)}",
    "max_tokens = 4096, max_tokens=100000000",
    'curl -H "Authorization: Bearer $TOKEN" -u "me:$PASSWORD"',
    "TOKEN=$(cat file) API_KEY=${API_KEY} SECRET=$OTHER_SECRET",
    "API_KEY=your-api-key-here PASSWORD=<password> TOKEN=xxxxxxxxxxxx SECRET=changeme",
    "OPENAI_API_KEY=sk-your-api-key-goes-right-here",
    "token: ${{ secrets.GITHUB_TOKEN }}",
    "commit 9fceb02d0ae598e95dc970b74767f19372d61af8",
    'password = os.environ["DB_PASSWORD"]',
    "const apiKey = process.env.ANTHROPIC_API_KEY;",
    "connect(password=password, token=self.token, secret=args.secret)",
    "if token == expected_token_2 or password != other:",
    "  password: string;\n  secret: SecretStr\n  token: Optional[str] = None",
    '{"password": "Enter your password", "token": "identifier", "secret": 12345678}',
    "PWD=/home/dev/shop PASSWORD_FILE=/run/secrets/db SECRET=/run/secrets/shop",
    "postgresql://shop:${PASSWORD}@db/shop http://localhost:8080/a@b",
    "Pass the --password option, or the bearer of the token is refused.",
    "task-list-of-things-to-do-before-2026 and risk_test_coverage",
    'if line.startswith("-----BEGIN PRIVATE KEY-----"):\n    return parse(line)',
]
