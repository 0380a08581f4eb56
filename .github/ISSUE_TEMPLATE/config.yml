blank_issues_enabled: true
