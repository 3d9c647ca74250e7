teacher_list: {title: معلم‌ها}
usage_get: {title: اعتبار و سقف‌ها}
tool_permission_set: {title: کلید ابزارها}
budget_set: {title: تعیین اعتبار}
