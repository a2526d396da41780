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
    "Pass the --user and --password options, or the bearer of the token is refused.",
    "task-list-of-things-to-do-before-2026 and risk_test_coverage",
    'if line.startswith("-----BEGIN PRIVATE KEY-----"):\n    return parse(line)',
    "tests_pass: 7/9 lint_pass=100% first_pass = 2500\nSECOND_PASS=20000\nn_pass: 1234",
    "--- PASS: TestBranch/7_hex_chars (0.00s)\nPASS: test_v2_login bypass=abc12345",
    "MIN_TOKEN=25000000 TOKEN_LIMIT=128000 PASSWORD_MIN_LENGTH=12 TOKEN_ALGORITHM=HS256",
    "git switch sk-482-add-retry-to-v2-uploads && git log sk-PROJ-77-Remove-old-flags",
    '{"password": "Passwort", "confirmPassword": "Confirmez le code", "newPassword": "Пароль"}',
    '{"password": "Contraseña", "password_hint": "At least 8 characters", "secret": "密钥"}',
    '{"jsonwebtoken": "^9.0.2", "next-auth": "5.0.0-beta.25", "generate-password": "~1.7.1"}',
    "secretName: web-cert-2025\nsecretRef: db-v2\nsecretKeyRef:\n  name: db\n  key: password",
    "password: Joi.string().min(12).required(),\ntoken: yup.string().max(64)",
    "password = models.CharField(max_length=128)\nsecret = randomBytes(rand.Intn(100)+1)",
    "def connect(host, password=None):\n    salted_password = hashlib.pbkdf2_hmac(name, b64(pw))",
    "docker run -d mariadb -p13306:3306 && docker run mongo -p 27017:27017 && mysql -u root -p db",
    "mysql shop < a.sql && mkdir -pv build; docker login -u me -p $PW; redis-cli -a ${PW} ping",
    "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef: {}\n- name: TOKEN_TTL\n  value: 3600s",
    "DB_PASSWORD: ${DB_PASSWORD:?set it} TOKEN=${TOKEN:-} SECRET=${SECRET:-$OTHER_SECRET}",
    "ENV DB_PASSWORD $DB_PASSWORD\nENV TOKEN_FILE /run/token\nNow set password hashing up.",
    "define('DB_PASSWORD', getenv('DB_PASSWORD')); pick('password', 'username')",
    "CREATE USER app WITH PASSWORD '<password>';",
    "ssh://git@github.com:22/a/b.git https://firstname.lastname@example.com/a@v1.2",
    "main.go:5432:12: undefined 2001:db8:5432:1:2:3:4:5 arn:aws:iam::123456789012:role/a",
    "Cookie: theme=dark; lang=en-GB; sessionid=<id>\nSet-Cookie: a=1; Path=/; Max-Age=3600",
    "**Password:** required\nAPI Key: see the dashboard\nThe password is stored hashed.",
    'print("password: " + password + "!"); log("token=%s", token); f"secret={secret}"',
    "Use --password with care, or --token --verbose. password: SecretStr\npassword: str",
    "existingSecret: postgres-creds\nSECRET_REGION=us-east-1 PWD=/tmp/tmpx8f3k2q9",
    "the tests pass 9fceb02d0ae598e95dc970b74767f19372d61af8\ntoken: 2024-01-01T00:00:00Z",
    "self._private_key = X25519PrivateKey.generate()\nsecret := make([]byte, 32)",
    'export GH_TOKEN="github_pat_xxxx" API_KEY=sk-...abcd',
    "-----BEGIN CERTIFICATE-----\nMIIDdzCCAl+gAwIBAgIEAgAAuTANBgkqhkiG9w0BAQUFADBaMQswCQYD",
]

# Other spellings of the kinds that the rules' own examples show. The secret stands at `@@`.
OTHER_FORMS = [
    *("API_TOKEN_EU_WEST=@@", "STRIPE_SECRET_2=@@", "dbPasswordReplica: '@@'", "apiKeyProd = '@@'"),
    *("OPENAI_KEY_TEAM=@@", "MAIL_PASS=@@", "MYSQL_PWD=@@", "PGPASS=@@", "admin_pw: @@"),
    *("auth: { pass: '@@' }", "REDIS_PW_OLD=@@", "spring.datasource.password=@@", "GH_PAT=@@"),
    *("export DB_PASSWORD=@@; run", "$env:API_TOKEN = '@@'", "'password' => '@@',"),
    *('password := "@@"', 'var password string = "@@"', "DB_PASSWORD ?= @@", "x-api-key: @@"),
    *("Server=db;User Id=sa;Password=@@;Encrypt=true", "host=db password=@@ dbname=shop"),
    *("jdbc:mysql://db/shop?user=a&password=@@&ssl=true", "redis://:@@@cache:6379/0"),
    *("mongodb+srv://a%40b:@@@c.example.net/x", "https://oauth2:@@@gitlab.com/a.git"),
    *("https://@@:@dev.azure.com/a", "https://@@@o1.ingest.sentry.io/5", "u:@@@unix(/tmp/s)/db"),
    *("curl -X POST \\\n  -H 'a: b; c' \\\n  --user 'dev:@@' host", "curl -fsSLu dev:@@ host"),
    *("curl -udev:@@ host", '["curl", "-u", "dev:@@"]', "wget --http-password=@@ host"),
    *("mysqldump -h db -p'@@' shop", "mysqladmin -uroot -p@@ ping", "mysql \\\n  -p@@ shop"),
    *("redis-cli -h cache -p 6379 -a '@@'", "redis-cli --pass @@", "podman login -p @@ -u dev r"),
    *("helm registry login r -u dev -p @@", "az login --service-principal -u id -p @@"),
    *("npm config set //r.example.com/:_authToken @@", "gh secret set API_TOKEN --body @@"),
    *("aws configure set profile.a.aws_session_token @@", "set -gx API_TOKEN @@"),
    *("git config github.token @@", "kubectl create secret generic a --from-literal=password=@@"),
    *("machine a.example\n\tlogin dev\n\tpassword @@\n", "machine a password @@ login dev"),
    *("*:*:*:postgres:@@", "localhost:6432:*:shop:@@", ".pgpass:1:db.example:5433:a:b:@@"),
    *('- name: "API_TOKEN"\n  value: "@@"', "    7→- name: JWT_SECRET\n    8→  value: @@"),
    *("+  - name: DB_PASS\n+    value: '@@'", '{\n  "Key": "DB_PASSWORD",\n  "Value": "@@"\n}'),
    *("- value: @@\n  name: DB_PASSWORD", '<add key="SmtpPassword" value="@@" />'),
    *("ParameterKey=DBPassword,ParameterValue=@@", 'variable "db_password" {\n  default = "@@"'),
    *("alter role a with encrypted password '@@';", "CREATE LOGIN a WITH PASSWORD = N'@@';"),
    *("ALTER USER a IDENTIFIED WITH mysql_native_password BY '@@';", "SELECT PASSWORD('@@');"),
    *("SET PASSWORD FOR 'a'@'%' = '@@';", "CREATE USER a IDENTIFIED BY @@;"),
    *('define("AUTH_KEY","@@");', 'os.environ.get("API_TOKEN", "@@")', 'b.setPassword("@@");'),
    *('PASSWORD="${PW:-@@}"', ": ${API_TOKEN:=@@}", "password: ${DB_PW:@@}", "ARG API_TOKEN=@@"),
    *('ENV JWT_SECRET "@@"', "- **Token**: `@@`", "Secret access key: @@", "`DB_PASSWORD`: @@"),
    *("Client Secret:\t@@", "__Password:__ @@", "\x1b[1mPassword:\x1b[0m \x1b[32m@@\x1b[0m"),
    *('\x1b[34m"token"\x1b[0m: \x1b[32m"@@"\x1b[0m', "DB_\x1b[31mPASS\x1b[mWORD=@@"),
    *("< set-cookie: sid=@@; Path=/; HttpOnly", "curl -b 'JSESSIONID=@@' host"),
    *('{"Cookie": "a=1; _shop_session=@@"}', "curl --cookie 'remember=@@' host"),
    *('apiKeyOpenai: "@@"', "db.password.replica=@@", "Password for admin: @@", "*Token:* @@"),
    *("<b>Password:</b> @@", "root:@@@(db:3306)/x", "jdbc:oracle:thin:scott/@@@db:1521:x"),
    *('{"name":"DB_PASSWORD","type":"PLAINTEXT","value":"@@"}', "docker login -p@@ r"),
]
# What may stand around each line of a private key, which is at `@@`.
MARGINS = [
    *("deploy/production/keys/id_rsa:@@", "api-1  | @@", "2027-01-02T03:04:05.678Z\t@@", "> @@"),
    *("9fceb02d (Ana Lima 2027-01-02 03:04:05 +0100 12) @@", "# @@", "-@@", '  "@@" +', "│ @@ │"),
    *("Jan  2 03:04:05 host app[123]: @@", "\x1b[36mdb |\x1b[0m @@", "@@\r", "echo '@@' >> key"),
    '{"log":"@@","stream":"stdout"}',
]
