import pytest

from tools.security.assets import find_assets
from tools.security.threats import find_threats, seriousness


@pytest.fixture
def threats(reading):
    def by_name(text):
        read = reading(text)
        return {t.id.removeprefix("security.threat."): t for t in find_threats(read, find_assets(read))}

    return by_name


def test_encrypted_identifiers_get_the_threats_that_encryption_leaves_open(threats):
    found = threats("用户的身份证号和银行卡号必须加密存储")
    assert {"key_beside_data", "plaintext_copies", "lookup_leak"} <= found.keys()
    for threat in found.values():
        assert len(threat.assets) == 2
        assert "“身份证号”和“银行卡号”" in threat.description
    ratings = [seriousness(threat) for threat in found.values()]
    assert ratings == sorted(ratings, reverse=True)


@pytest.mark.parametrize(
    ("text", "present", "absent"),
    [
        ("Card numbers must be encrypted in transit", "downgrade", "key_beside_data"),
        ("Passwords must be stored encrypted", "password_cracking", "key_beside_data"),
        ("Card numbers must never be stored", "plaintext_copies", "readable_store"),
        ("连续 5 次登录失败后锁定账号", "lockout_as_weapon", "credential_stuffing"),
        ("用户只能查看自己的订单", "other_peoples_records", "unchecked_endpoint"),
        ("客服后台展示手机号时需脱敏", "masked_only_on_screen", "shown_in_full"),
        ("Support can export customer email addresses", "bulk_export", "dangerous_upload"),
        ("实名认证时上传身份证照片", "guessable_file_link", "bulk_export"),
        ("供应商可以自行修改收款账户", "payee_swap", "readable_store"),
        ("Guests are barred from exporting orders", "unchecked_endpoint", "log_tampering"),
        ("医生可以查看患者的病历", "role_too_wide", "readable_store"),
    ],
)
def test_threats_follow_what_the_text_is_about(threats, text, present, absent):
    assert present in threats(text)
    assert absent not in threats(text)


@pytest.mark.parametrize(
    ("text", "safeguard", "closed"),
    [
        ("身份证号加密存储", "，密钥由 KMS 托管", "key_beside_data"),
        ("身份证号加密存储", "，日志中不得出现明文", "plaintext_copies"),
        ("Every change goes to an audit log", " that is append-only", "log_tampering"),
        ("Passwords are hashed", " with bcrypt", "password_cracking"),
    ],
)
def test_a_stated_safeguard_closes_its_threat(threats, text, safeguard, closed):
    assert closed in threats(text)
    assert closed not in threats(text + safeguard)


@pytest.mark.parametrize(
    "text",
    [
        "系统必须保证安全",
        "The list can be sorted by date",
        "Landlords can message their tenants",
        "外部审计师可以申请临时账号",
        "访客无需验证码",
    ],
)
def test_nothing_recognised_gives_no_threats(threats, text):
    assert threats(text) == {}


def test_a_safeguard_that_is_ruled_out_closes_nothing(threats):
    assert "key_beside_data" in threats("Encrypt stored phone numbers without a KMS")


def test_a_text_about_everything_gets_four(threats):
    assert len(threats("身份证号加密存储和传输，导出须留痕，每日备份，登录启用双因素认证")) == 4
