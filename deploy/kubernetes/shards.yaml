# Four shards, each with its own instance of the app. Set the two images and the app's port.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: rummage-results
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests:
      storage: 2Gi
---
apiVersion: batch/v1
kind: Job
metadata:
  name: rummage-shards
spec:
  completionMode: Indexed
  completions: 4 # and SHARDS below
  parallelism: 4
  activeDeadlineSeconds: 3600
  backoffLimitPerIndex: 1
  podFailurePolicy:
    rules:
      - action: Ignore
        onPodConditions:
          - type: DisruptionTarget
      # A second try changes nothing about a fault or a wrong setting.
      - action: FailIndex
        onExitCodes: { containerName: rummage, operator: In, values: [1, 2] }
  template:
    spec:
      restartPolicy: Never
      automountServiceAccountToken: false
      securityContext:
        runAsNonRoot: true
        fsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      initContainers:
        - name: app
          image: your-app
          restartPolicy: Always # a sidecar, which ends with the shard
          startupProbe:
            tcpSocket: { port: 3000 }
            periodSeconds: 1
            failureThreshold: 120
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
      containers:
        - name: rummage
          image: your-rummage
          command: [tini, --, sh, -c]
          args:
            # Kubernetes counts from 0. Each try has a pod, and so a folder, of its own.
            - >-
              exec rummage run localhost:3000 --for 10m
              --shard "$((JOB_COMPLETION_INDEX + 1))/$SHARDS" --out "/results/shards/$POD"
          env:
            - { name: SHARDS, value: "4" }
            - name: POD
              valueFrom:
                fieldRef: { fieldPath: metadata.name }
          resources:
            requests: { cpu: "1", memory: 1Gi }
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: results, mountPath: /results }
            - { name: scratch, mountPath: /tmp }
      volumes:
        - name: results
          persistentVolumeClaim: { claimName: rummage-results }
        # The browser keeps its profile and its shared memory here, and needs no /dev/shm.
        - name: scratch
          emptyDir: { medium: Memory, sizeLimit: 1Gi }
