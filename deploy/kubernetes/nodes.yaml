# A StatefulSet, so that results which wait for the database are found again by the pod that takes over the name.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: arena
spec:
  serviceName: arena-nodes
  podManagementPolicy: Parallel
  selector:
    matchLabels:
      app.kubernetes.io/name: arena
  template:
    metadata:
      labels:
        app.kubernetes.io/name: arena
    spec:
      terminationGracePeriodSeconds: 240
      automountServiceAccountToken: false
      # They would arrive as ARENA_PORT and the like.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: arena
      containers:
        - name: arena
          image: arena-server
          ports:
            - name: http
              containerPort: 8080
          envFrom:
            - configMapRef:
                name: arena
            - secretRef:
                name: arena
          env:
            - name: POD_IP
              valueFrom:
                fieldRef:
                  fieldPath: status.podIP
            # On IPv6: http://[$(POD_IP)]:8080
            - name: ARENA_NODE_URL
              value: http://$(POD_IP):8080
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 150
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
          # The ingress hears of a pod's end a moment after the pod does, and an idle one would be gone by then.
          lifecycle:
            preStop:
              exec:
                command: [/nodejs/bin/node, -e, "setTimeout(() => {}, 5000)"]
          # A core for each worker. There is no CPU limit, since throttling would stall ticks.
          resources:
            requests: { cpu: "2", memory: 512Mi }
            limits: { memory: 2Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
          volumeMounts:
            - { name: data, mountPath: /data }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - name: tmp
          emptyDir: {}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 2Gi
