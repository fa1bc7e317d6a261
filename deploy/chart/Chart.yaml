apiVersion: v2
name: pulumi-triage
description: A Slack bot that answers a pasted Pulumi error with a specific fix
version: 0.1.0
appVersion: 0.1.0
