# Questions of the security route, each with the concern that asks the same.
security.audit_events: audit_log.events
security.audit_retention: audit_log.retention
security.backup_interval: fault_tolerance.data_loss
security.code_lifetime: password_reset.validity
security.compliance_proof: legal.rules
security.export_control: sensitive_access.copies
security.full_values: sensitive_access.masking
security.idle_limit: sign_in.session
security.lockout_release: suspension.lifting
security.lockout_threshold: sign_in.failures
security.mask_format: sensitive_access.masking
security.request_limit: api.rate
security.restore_time: fault_tolerance.recovery
security.second_factor: sign_in.method
security.who_is_authorised: permissions.roles
security.deletion_deadline: personal_data.keeping
