{{- $name := include "triage.name" . -}}
{{- $sqlite := eq .Values.database.kind "sqlite" -}}
{{- $http := eq .Values.mode "http" -}}
{{- $readsOwnCluster := or .Values.rbac.namespaces .Values.rbac.clusterKinds (toJson .Values.config | contains "\"in-cluster\"") -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "triage.metadata" . | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy:
    {{- if $sqlite }}
    type: Recreate
    {{- else }}
    type: RollingUpdate
    rollingUpdate: { maxUnavailable: 0, maxSurge: 1 }
    {{- end }}
  selector:
    matchLabels:
      {{- include "triage.selector" . | nindent 6 }}
  template:
    metadata:
      labels:
        {{- include "triage.labels" . | nindent 8 }}
      annotations:
        # The bot reads these only at start, so a change must replace the Pods.
        checksum/config: {{ list .Values.config .Values.packs | toJson | sha256sum | quote }}
        checksum/secrets: {{ toJson .Values.secrets | sha256sum | quote }}
        {{- with .Values.podAnnotations }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
    spec:
      serviceAccountName: {{ $name }}
      automountServiceAccountToken: {{ not (empty $readsOwnCluster) }}
      enableServiceLinks: false
      # The bot drains for at most 20 s, after the preStop pause.
      terminationGracePeriodSeconds: 35
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      {{- with .Values.podSpec }}
      {{- toYaml . | nindent 6 }}
      {{- end }}
      containers:
        - name: bot
          image: {{ printf "%s:%s" .Values.image.repository (.Values.image.tag | default .Chart.AppVersion) | quote }}
          args: [serve]
          env:
            {{- include "triage.env" . | trim | nindent 12 }}
          ports:
            - { name: metrics, containerPort: 9464 }
            {{- if $http }}
            - { name: events, containerPort: 3000 }
            {{- end }}
          startupProbe:
            httpGet: { path: /healthz, port: metrics }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: metrics }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: metrics }
            periodSeconds: 5
            timeoutSeconds: 5
          {{- if $http }}
          # Events keep coming until every proxy has heard that this Pod is leaving.
          lifecycle:
            preStop:
              exec: { command: [sleep, '5'] }
          {{- end }}
          resources:
            {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: config, mountPath: /etc/pulumi-triage, readOnly: true }
            - { name: tmp, mountPath: /tmp }
            {{- if $sqlite }}
            - { name: data, mountPath: /data }
            {{- end }}
            {{- if .Values.caFrom }}
            - { name: ca, mountPath: /etc/pulumi-triage-ca, readOnly: true }
            {{- end }}
            {{- with .Values.extraVolumeMounts }}
            {{- toYaml . | nindent 12 }}
            {{- end }}
      volumes:
        - name: config
          configMap:
            name: {{ $name }}
            items:
              - { key: config.yaml, path: config.yaml }
              {{- range $pack, $files := .Values.packs }}
              {{- range $path, $_ := $files }}
              - key: {{ include "triage.packKey" (list $pack $path) }}
                path: packs/{{ $pack }}/{{ $path }}
              {{- end }}
              {{- end }}
        - name: tmp
          emptyDir: {}
        {{- if $sqlite }}
        - name: data
          persistentVolumeClaim: { claimName: {{ $name }} }
        {{- end }}
        {{- with .Values.caFrom }}
        - name: ca
          configMap:
            name: {{ quote .name }}
            items: [{ key: {{ quote .key }}, path: ca.crt }]
        {{- end }}
        {{- with .Values.extraVolumes }}
        {{- toYaml . | nindent 8 }}
        {{- end }}
