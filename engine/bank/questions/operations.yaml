questions:
  - id: ops-container-or-vm
    title: Containers and virtual machines
    track: fundamentals
    topic: operations
    roles: [backend, devops, fullstack]
    tags: [containers, isolation]
    difficulty: 2
    prompt: A Linux container starts in under a second, while an ordinary virtual machine takes far longer. What is different underneath, and what keeps containers apart from each other?
    points:
      - text: Containers share the host's kernel, while each virtual machine boots its own.
        also: ["a container is just a process on the same kernel", "A VM runs a whole guest operating system on a hypervisor."]
        wrong: Each container boots a kernel of its own.
        level: confirm
        probe: What does a virtual machine have to start that a container does not?
        hint: Run uname inside a container and on its host.
      - text: Namespaces give each container its own view of the system.
        also: ["namespaces isolate pids, network and mounts", "The kernel hides other processes and file systems from it."]
        wrong: A hypervisor gives each container its own view of the system.
        level: detail
        probe: Why can one container not see another's processes?
        hint: It is a feature of Linux itself.
      - text: Control groups limit the resources that a container can use.
        also: ["cgroups cap cpu and memory", "The kernel enforces resource quotas on the group of processes."]
        wrong: Namespaces limit how much memory a container can use.
        level: detail
        probe: What can stop one container from taking all the memory?
        hint: Seeing and using are controlled separately.
      - text: Untrusted code needs stronger isolation because one kernel flaw exposes the host.
        also: ["use microvms or gvisor for that", "A shared kernel is a weaker boundary than a hypervisor."]
        wrong: Containers isolate untrusted code as strongly as virtual machines do.
        level: apply
        probe: You must run strangers' code on shared hosts. How does that affect your choice?
        hint: Ask what all the tenants have in common.
    misconceptions:
      - text: An Ubuntu image brings the Ubuntu kernel with it.
        correction: The image supplies only user-space files, which run on the host's kernel.
        probe: Why do Linux containers on a Mac need a hidden virtual machine?
    answer: A virtual machine boots a whole operating system on virtual hardware. A container is just a process on the host's kernel, so there is nothing to boot. Namespaces give it a private view of processes, mounts and the network, and control groups limit its CPU and memory. The shared kernel is also the weakness, as one flaw in it can expose every tenant, so for strangers' code I would add a microVM or a similar sandbox.
    quiz:
      prompt: What do ordinary Linux containers on one host share?
      right: The host's operating system kernel
      wrong: ["One set of process ids", "One writable file system", "A guest OS and hypervisor"]
      explanation: Each has its own namespaces and writable layer, but all make system calls to the same kernel.

  - id: ops-slow-image-build
    title: A slow image build
    track: fundamentals
    topic: operations
    roles: [backend, devops, fullstack, ml]
    tags: [docker, builds]
    difficulty: 2
    prompt: A Dockerfile copies the whole project and then installs its dependencies. Every one-line code change reinstalls them all. Why, and how would you rearrange it?
    points:
      - text: A changed layer invalidates the cache for every later step.
        also: ["the copy busts the cache for everything after it", "Docker reuses steps only up to the first one whose inputs differ."]
        wrong: A changed layer leaves the cache of later steps intact.
        level: confirm
        probe: How does Docker decide whether to rerun the install step?
        hint: Each step builds on the one before.
      - text: The dependency manifest should be copied and installed before the source.
        also: ["copy package.json first, install, then copy the rest", "Order the steps from the least to the most frequently changed."]
        wrong: The source should be copied before the dependencies are installed.
        level: detail
        probe: What order would you put the steps in?
        hint: Which files does the installer really read?
      - text: A multi-stage build leaves the build tools out of the final image.
        also: ["multi stage, copy just the artifact to a slim base", "Compile in one image and ship only the output in another."]
        wrong: Deleting the build tools in a later step shrinks the image.
        level: apply
        probe: The image is also 2 GB, mostly compilers that are not needed at run time. How do you shrink it?
        hint: A Dockerfile may have more than one FROM.
    misconceptions:
      - text: A file removed in a later step is gone from the image.
        correction: It is only hidden. The earlier layer still holds it, and can be extracted.
        probe: If layers never change once built, what can a later one do to their files?
    answer: Each instruction makes a cached layer, and once one changes, every later step is rerun. Copying the whole project first means that any edit invalidates the install. I would copy only the manifest and lockfile, install, and then copy the source. To cut the size, I would use a multi-stage build that compiles in one stage and copies only the result onto a slim base, since deleting files later does not shrink earlier layers.
    quiz:
      prompt: One Dockerfile step adds a 500 MB file, and the next deletes it. What happens to the image's size?
      right: It still includes the 500 MB
      wrong: ["It drops by the whole 500 MB again", "It shrinks when pushed", "It grows by 1 GB"]
      explanation: The later layer only marks the file as deleted. The earlier layer is shipped unchanged.

  - id: ops-vanishing-data
    title: Data gone after upgrade
    track: fundamentals
    topic: operations
    roles: [backend, devops, fullstack, data]
    tags: [docker, storage]
    difficulty: 1
    prompt: An app in a Docker container saves uploads to a folder inside it. You replace the container with one from a newer image, and the uploads are gone. Why, and how do you keep them?
    points:
      - text: Files written in a container's own layer are lost when it is removed.
        also: ["container filesystem is ephemeral", "Each new container starts afresh from the read-only image."]
        wrong: Files written in a container are saved back into its image.
        level: confirm
        probe: Where were those files really stored?
        hint: Tell the image apart from the container.
      - text: A volume keeps data independently of any container.
        also: ["mount a volume", "Bind a host directory at that path."]
        wrong: A restart policy keeps data when a container is replaced.
        level: detail
        probe: How do you make that folder outlive the container?
        hint: It can come from somewhere else.
      - text: Replicas on several hosts need shared storage such as an object store.
        also: ["put uploads in s3", "Use a network file system, as local volumes belong to one machine."]
        wrong: A local volume is automatically shared between hosts.
        level: apply
        probe: The app now runs on five machines behind a load balancer. Where do uploads go?
        hint: The next request may land elsewhere.
    misconceptions:
      - text: Stopping a Docker container erases its files.
        correction: The writable layer survives a stop and start. It is deleted when the container is removed.
        probe: What does `docker ps -a` list, and why is it kept?
    answer: An image is read-only, and each container gets its own writable layer on top. The uploads were in that layer, which was deleted with the old container. I would mount a volume at that path, since a volume lives independently and can be attached to the replacement. A local volume is tied to one host, so with several machines I would put the uploads in object storage and keep the containers stateless.
    quiz:
      prompt: When is data in a Docker container's writable layer lost?
      right: When it is removed
      wrong: ["Whenever the container is stopped", "When a newer image is pulled", "On each restart"]
      explanation: The layer belongs to the container and lasts until that container is deleted.

  - id: ops-health-probes
    title: Two health checks
    track: fundamentals
    topic: operations
    roles: [backend, devops]
    tags: [kubernetes, health-checks]
    difficulty: 3
    prompt: A Kubernetes service uses one endpoint, which queries the database, for both its liveness and its readiness probe. The database is down for two minutes. What does each probe cause, and what would you change?
    points:
      - text: A failing liveness probe restarts the container.
        also: ["liveness kills and restarts the pods", "The kubelet recycles every replica, causing a restart loop."]
        wrong: A failing liveness probe only stops traffic to the pod.
        level: confirm
        probe: What does Kubernetes do when liveness keeps failing?
        hint: It assumes that the process is beyond help.
      - text: A failing readiness probe stops traffic to the pod without restarting it.
        also: ["readiness takes it out of the load balancer", "The pod is dropped from the service's ready endpoints until it recovers."]
        wrong: A failing readiness probe restarts the container.
        level: confirm
        probe: What does Kubernetes do when readiness keeps failing?
        hint: It assumes that the trouble may pass.
      - text: Liveness should check only the process itself, not its dependencies.
        also: ["dont hit the db in liveness", "Restarting cannot mend an external outage, so keep that probe local."]
        wrong: Liveness should check every dependency of the service.
        level: detail
        probe: What belongs in the liveness check?
        hint: Ask which problems its remedy can cure.
      - text: A startup probe holds off liveness checks until the app has started.
        also: ["add a startupProbe", "Give it a longer initial delay so that it is not killed while booting."]
        wrong: A readiness probe holds off liveness checks until the app has started.
        level: apply
        probe: A new version takes three minutes to boot, and is killed before it finishes. What do you configure?
        hint: Booting deserves different patience from running.
    misconceptions:
      - text: Liveness checks begin only after the pod is ready.
        correction: The two probes run independently. Only a startup probe gates the others.
        probe: How would a pod that hangs before becoming ready ever be restarted?
    answer: Failing readiness takes each pod out of the service, and failing liveness restarts its container. So the database outage restarts every replica, which cures nothing and slows recovery through back-off and cold starts. Liveness should test only that the process itself is responsive. Readiness should say whether this pod can usefully serve, and I would be wary of shared dependencies even there. For a slow boot I would add a startup probe, which holds off the others.
    quiz:
      prompt: What does Kubernetes do when a pod's readiness probe fails?
      right: It stops routing to it
      wrong: ["It restarts the failing container", "It moves the pod to another node", "It rolls the deployment back"]
      explanation: Readiness controls traffic. It is liveness that triggers restarts.

  - id: ops-requests-and-limits
    title: Requests and limits
    track: fundamentals
    topic: operations
    roles: [devops, backend, ml]
    tags: [kubernetes, resources]
    difficulty: 3
    prompt: You are setting CPU and memory for a Kubernetes container. What does a request do, and what happens when the container runs into each of its two limits?
    points:
      - text: The scheduler uses requests to choose a node with enough room.
        also: ["requests are whats reserved for scheduling", "A request is the share that is set aside when the pod is placed.", "The request is the minimum that the container is guaranteed."]
        wrong: The scheduler uses limits to choose a node with enough room.
        level: confirm
        probe: Who reads the request, and for what?
        hint: It matters before the pod starts.
      - text: A container that exceeds its memory limit is killed.
        also: ["it gets OOMKilled", "The kernel terminates the process when it cannot stay within its memory."]
        wrong: A container that exceeds its memory limit is only slowed down.
        level: detail
        probe: What happens when the container needs more memory than it is allowed?
        hint: Memory in use cannot simply be taken back.
      - text: A container that reaches its CPU limit is throttled.
        also: ["cpu just gets throttled", "It is paused until the next quota period."]
        wrong: A container that reaches its CPU limit is killed.
        level: detail
        probe: What happens when the container wants more CPU than it is allowed?
        hint: Time can be rationed.
      - text: Bursts can exhaust the CPU quota within a short period despite a low average.
        also: ["its throttled in 100ms windows, averages hide it", "Many threads spend the allowance early and then all stall."]
        wrong: Throttling cannot happen while average CPU is below the limit.
        level: apply
        probe: A multi-threaded service averages a third of its CPU limit, yet stalls for tens of milliseconds. How could the limit be to blame?
        hint: Compare your graph's time scale with the kernel's.
    misconceptions:
      - text: A container can never use more than its request.
        correction: It can use spare capacity up to its limit.
        probe: What would the limit be for, in that case?
    answer: A request is what the scheduler reserves when it picks a node, and the container may use more if there is spare. Limits are enforced by the kernel. Going over the memory limit gets the process killed, while reaching the CPU limit only throttles it. The CPU quota applies to short periods, usually 100 milliseconds, so a burst on many threads can spend it early and stall, even though the average looks low.
    quiz:
      prompt: A Kubernetes container tries to use more CPU than its limit. What happens?
      right: It is throttled until the next quota period
      wrong: ["It is killed and then restarted", "It is moved to a larger node", "It borrows any idle CPU"]
      explanation: CPU limits are enforced by pausing the container, even when the node has idle cores.

  - id: ops-errors-on-deploy
    title: Errors during every deploy
    track: fundamentals
    topic: operations
    roles: [backend, devops]
    tags: [kubernetes, deployment]
    difficulty: 4
    prompt: Each rolling update on Kubernetes drops a few requests as the old pods go away. What happens when a pod is terminated, and what should the application do about it?
    points:
      - text: The container gets SIGTERM, followed by SIGKILL after a grace period.
        also: ["sigterm, then killed after 30s", "Kubernetes asks the process to stop and forces it only after a deadline."]
        wrong: The container gets SIGKILL straight away, with no warning.
        level: confirm
        probe: How does the process learn that it is being stopped, and how long has it got?
        hint: There is a polite step and a final one.
      - text: The application should finish its in-flight requests before exiting.
        also: ["graceful shutdown, drain connections", "Stop accepting new work and let the current work complete."]
        wrong: The application should exit the instant that it is signalled.
        level: confirm
        probe: What should the shutdown handler do?
        hint: Some users are halfway through a request.
      - text: Traffic can still arrive after the signal, so the pod should keep serving briefly.
        also: ["add a prestop sleep", "Endpoint removal takes time to reach the proxies, so delay closing the listener."]
        wrong: All traffic has stopped before the signal is sent.
        level: detail
        probe: Even with a tidy shutdown, a few new connections are refused. Why?
        hint: Two things start at the same moment, in different places.
      - text: A shell running as PID 1 may not forward the signal to the application.
        also: ["use exec form or tini", "The wrapper script swallows SIGTERM unless it execs the server."]
        wrong: The signal is sent to every process in the container.
        level: apply
        probe: Another service, launched by a shell script, never runs its handler and always takes thirty seconds to die. Why?
        hint: Look at the container's process tree.
    misconceptions:
      - text: An application can catch SIGKILL to clean up.
        correction: SIGKILL cannot be caught, so cleanup must happen within the grace period.
        probe: How would the system ever stop a process whose handler hangs?
    answer: Kubernetes sends SIGTERM, waits for the grace period, thirty seconds by default, and then sends SIGKILL. The application should catch the first, stop taking new work and finish its in-flight requests. Removal from the endpoints happens in parallel and takes time to spread, so I add a short preStop sleep to keep serving meanwhile. The signal goes to PID 1, so a wrapper script must exec the server, or it never hears it.
    quiz:
      prompt: Why do Kubernetes pods often sleep for a few seconds in a preStop hook?
      right: So that proxies stop routing to them first
      wrong: ["So that the termination grace period is extended", "So that SIGKILL can be caught", "So that the new image can be pulled"]
      explanation: Endpoint removal spreads asynchronously, so new requests can arrive after termination starts.

  - id: ops-risky-release
    title: Releasing a risky change
    track: fundamentals
    topic: operations
    roles: [backend, devops, fullstack]
    tags: [deployment, reliability]
    difficulty: 2
    prompt: You have a risky new version of a service with a million users, and staging never quite matches production. How do you release it so that a bug hurts as few people as possible?
    points:
      - text: The new version should first receive only a small share of traffic.
        also: ["canary it at 1% and ramp up", "Roll it out gradually behind a feature flag."]
        wrong: The new version should receive all the traffic at once.
        level: confirm
        probe: Who gets the new version first?
        hint: It need not be all or nothing.
      - text: Its error rate and latency should be compared with the old version's.
        also: ["watch canary metrics against the baseline", "Promote it only while its health matches the control group."]
        wrong: The overall error rate is enough to judge a tiny canary.
        level: detail
        probe: How do you decide whether to go further?
        hint: A small group's pain vanishes in a total.
      - text: The old version should stay available for a quick rollback.
        also: ["auto roll back if it looks bad", "Switch the traffic back or turn the flag off."]
        wrong: The old version should be removed as soon as the new one starts.
        level: detail
        probe: Things look bad. What must you be able to do within a minute?
        hint: Writing a fix takes longer than that.
      - text: Rolling back code does not undo data that the new version wrote.
        also: ["old code has to be able to read the new format", "Ship a compatible reader first, before anything writes the new data."]
        wrong: Rolling back code also restores the data.
        level: apply
        probe: This version also saves records in a new format. What does that do to your plan?
        hint: Both versions use the same database.
    misconceptions:
      - text: A blue-green switch limits a bug to a small share of users.
        correction: A full switch exposes everyone at once. Its benefit is a fast way back.
        probe: One second after the switch, how many users are on the new version?
    answer: I would release it as a canary, giving it perhaps one per cent of traffic and widening in steps. At each step I compare its errors, latency and key business figures with the old version's. The old version keeps running, so a rollback is just moving traffic back, ideally automatically. That does not undo writes, so with a new data format I would first ship a version that can read both.
    quiz:
      prompt: What defines a canary release?
      right: A small share of real traffic goes first
      wrong: ["All traffic moves between two full environments", "Traffic is copied, and the replies are discarded", "It runs in staging for a week"]
      explanation: A canary serves a few real users, so that faults show before everyone is exposed.

  - id: ops-telemetry-kinds
    title: Seeing inside production
    track: fundamentals
    topic: operations
    roles: [backend, devops, fullstack]
    tags: [observability, tracing]
    difficulty: 2
    prompt: Checkout passes through six services and is sometimes slow. You have metrics, traces and logs. What would you use each one for in tracking this down?
    points:
      - text: Metrics show aggregate trends, such as when the slowness began.
        also: ["metrics tell you when and how bad", "Dashboards of latency over time reveal the scale of the problem."]
        wrong: Metrics show the full story of one request.
        level: confirm
        probe: How do you learn when it started and how widespread it is?
        hint: Begin with the widest view.
      - text: A trace shows where one request spent its time across services.
        also: ["traces show which hop is slow", "Spans break a single call down by service."]
        wrong: A trace shows only what happened inside one service.
        level: confirm
        probe: How do you find which of the six is responsible?
        hint: Follow a single slow checkout.
      - text: Logs give the details of individual events.
        also: ["logs tell you why, like the actual error", "Search the log lines by request id for the specifics."]
        wrong: Logs contain only aggregated numbers.
        level: detail
        probe: Suppose that you have found the slow service. Where do you learn exactly what happened to one request?
        hint: You want the program's own account.
      - text: Tail sampling keeps the slow or failed traces and drops most others.
        also: ["sample, but always keep errors and slow ones", "Decide what to store after the request has finished."]
        wrong: Random sampling at the start keeps every slow trace.
        level: apply
        probe: You can afford to store only one trace in a hundred, and the problem is rare. How do you choose?
        hint: Consider when you know that a request was interesting.
    misconceptions:
      - text: Timestamps are enough to match up one request's logs across services.
        correction: Requests overlap and clocks differ, so an id has to be passed along.
        probe: A thousand checkouts happen in the same second. Which lines belong together?
    answer: I start with metrics, which show when latency rose, how much, and for which endpoints. Then I open traces of slow checkouts, whose spans show which service or query took the time. Finally I read that service's logs, filtered by the trace id, for the details of what happened. If storing every trace is too costly, I use tail sampling, which decides after the request ends and keeps the slow and failed ones.
    quiz:
      prompt: Which best shows where one request spent its time across several services?
      right: A distributed trace
      wrong: ["A histogram of request latency", "The gateway's access log", "A CPU profile of one host"]
      explanation: A trace links timed spans from every service that handled the request.

  - id: ops-healthy-average
    title: A healthy-looking average
    track: fundamentals
    topic: operations
    roles: [backend, devops, fullstack]
    tags: [monitoring, latency]
    difficulty: 3
    prompt: Your dashboard shows a mean response time of 80 ms, yet customers complain of waits of several seconds. How can both be true, and what would you put on the dashboard?
    points:
      - text: A mean hides a small share of very slow requests.
        also: ["averages hide the tail", "Many fast responses dilute the few slow ones."]
        wrong: A low mean shows that every request is fast.
        level: confirm
        probe: What might the individual response times look like?
        hint: Try ninety-nine quick ones and one awful one.
      - text: High percentiles show what the slowest requests experience.
        also: ["track p95 and p99", "Plot the latency distribution as a histogram."]
        wrong: The median shows what the slowest requests experience.
        level: confirm
        probe: Which figure would have revealed the problem?
        hint: Sort the requests by time.
      - text: A user who makes many requests is likely to hit a slow one.
        also: ["one page is 50 calls so the tail hits loads of people", "The chance of meeting the tail compounds with each call."]
        wrong: If one per cent of requests are slow, only one per cent of users can be affected.
        level: detail
        probe: Only one request in a hundred is slow. Why do so many customers notice?
        hint: Open the network panel on one page load.
      - text: A fleet-wide percentile must be computed from merged histograms.
        also: ["cant average p99s, sum the buckets", "Combine the underlying distributions first and then take the quantile."]
        wrong: A fleet-wide percentile is the average of each server's percentile.
        level: apply
        probe: Fifty servers each report their own p99. How do you get the figure for the whole service?
        hint: One of them may have served just ten requests.
    misconceptions:
      - text: The p99 is the slowest response time.
        correction: One per cent of requests are slower, possibly by a great deal.
        probe: Out of a million requests, how many lie beyond it?
    answer: The mean hides the few requests that take seconds, because the many fast ones keep it low. I would chart high percentiles such as p95 and p99, which show what the slowest requests go through. The tail matters more than it seems, because a page or session makes dozens of requests, so many users meet at least one slow one. Percentiles cannot be averaged across servers, so I would export histograms, add their buckets, and compute the percentile from that.
    quiz:
      prompt: How do you get the p99 latency of a service that runs on fifty servers?
      right: Merge their histograms, then take the percentile
      wrong: ["Take the mean of the fifty p99 values", "Take the median of the fifty p99 values", "Weight each p99 by its server's traffic"]
      explanation: Percentiles cannot be combined by any kind of averaging. The distributions must be merged first.

  - id: ops-error-budget
    title: Three nines
    track: fundamentals
    topic: operations
    roles: [devops, backend]
    tags: [slo, reliability]
    difficulty: 3
    prompt: Your team adopts an objective of 99.9% availability over thirty days. What would you measure, how much failure does it allow, and how should that affect the team's decisions?
    points:
      - text: Availability should be measured as the share of user requests that succeed.
        also: ["sli is good requests over total", "Measure what users experience, for instance at the load balancer."]
        wrong: Availability should be measured by whether the servers are switched on.
        level: confirm
        probe: What exactly would you count?
        hint: A running process can still return errors.
      - text: The objective allows about 43 minutes of full outage in thirty days.
        also: ["error budget is 0.1%, roughly 43 mins", "One request in a thousand may fail."]
        wrong: The objective allows about seven hours of full outage in thirty days.
        level: detail
        probe: How much failure fits within the objective?
        hint: Thirty days is 43,200 minutes.
      - text: When the error budget is spent, reliability work takes priority over risky releases.
        also: ["out of budget means freeze features", "The remaining allowance decides how fast the team may ship."]
        wrong: When the error budget is spent, releases should carry on as usual.
        level: detail
        probe: By day ten you have used the whole allowance. What changes?
        hint: The number is meant to settle an old argument.
      - text: Alerts should fire on how fast the error budget is being consumed.
        also: ["alert on burn rate", "Page when the current error rate would exhaust the allowance early."]
        wrong: Alerts should fire only after the monthly objective has been missed.
        level: apply
        probe: How would you turn this objective into a page that comes in time, but not for every blip?
        hint: Think of fuel consumption and not the fuel gauge.
    misconceptions:
      - text: The right target is always 100%.
        correction: Each extra nine costs far more and slows change, for gains that users may not notice.
        probe: Your users' own connections drop one request in a hundred. What would they notice if you added another nine?
    answer: I would measure the share of user requests that succeed, as close to the user as possible. The objective leaves an error budget of 0.1%, which is about 43 minutes of total outage in thirty days, if traffic is even. While budget remains we ship freely, and once it is spent we hold risky releases and work on reliability. I would page on burn rate, over a short and a long window, so that fast burns wake someone and slow ones become tickets.
    quiz:
      prompt: How much total downtime does 99.9% availability allow in thirty days?
      right: About 43 minutes
      wrong: ["A little over seven hours", "About 4 minutes", "About 26 seconds"]
      explanation: Thirty days is 43,200 minutes, and a thousandth of that is 43.2.

  - id: ops-noisy-pager
    title: A noisy pager
    track: fundamentals
    topic: operations
    roles: [devops, backend]
    tags: [alerting, on-call]
    difficulty: 2
    prompt: Your on-call engineer is paged thirty times a night for things like CPU above 80%, and last week a real outage was missed. How would you redesign the alerts?
    points:
      - text: Pages should be based on symptoms that users feel.
        also: ["alert on errors and latency, not cpu", "Page when the service's objective is threatened."]
        wrong: Pages should be based on every internal metric that looks unusual.
        level: confirm
        probe: What deserves to wake someone?
        hint: A busy machine may be serving everyone well.
      - text: Frequent false alarms teach people to ignore real ones.
        also: ["alert fatigue", "The noise buries the page that matters."]
        wrong: More alerts always make outages less likely to be missed.
        level: detail
        probe: How are the thirty pages connected with the missed outage?
        hint: Imagine receiving the thirty-first.
      - text: Alerts that need no urgent action should become tickets or be removed.
        also: ["if its not actionable dont page", "Send the minor ones to a dashboard for working hours."]
        wrong: Alerts that need no action should still page someone.
        level: detail
        probe: What do you do with the existing alerts that clear by themselves?
        hint: Ask what the engineer did about each.
      - text: Slow exhaustion should be alerted on by predicted time remaining.
        also: ["alert if disk will be full in 4 hours", "Extrapolate the trend, leaving enough time to act."]
        wrong: A filling disk should raise an alert only once users see errors.
        level: apply
        probe: A filling disk hurts nobody until it is too late. How do you alert on that without noise?
        hint: Ninety per cent can be fine for a year or fatal in minutes.
    misconceptions:
      - text: High CPU always means that users are suffering.
        correction: A busy service may be healthy, and a broken one is often idle.
        probe: What does CPU look like when every request is stuck on a dead database?
    answer: That much noise causes alert fatigue, so the real page gets ignored. I would page only on symptoms that users feel, such as error rate and latency, sustained for long enough to matter. Every page should be urgent and actionable, with a runbook, and the rest become tickets, dashboards, or are deleted. For things such as disks that fail suddenly when full, I alert on the predicted time until exhaustion.
    quiz:
      prompt: Which is the best reason to page someone at night?
      right: Checkouts are failing
      wrong: ["One host's CPU has reached 85%", "A pod restarted and then recovered", "Traffic is up 20%"]
      explanation: A page should mean that users are being harmed, or soon will be, and that a person must act.

  - id: ops-first-minutes
    title: Errors after a release
    track: fundamentals
    topic: operations
    roles: [backend, devops, fullstack, frontend]
    tags: [incidents, on-call]
    difficulty: 1
    prompt: You are on call. Five minutes after a release, a third of requests start failing, and you do not know why. What do you do, from now until the matter is closed?
    clarifications:
      - {ask: "Did the release include a database migration?", answer: "The release changed only code, and the previous version is still available."}
    points:
      - text: The first priority is to restore service by rolling back.
        also: ["roll back first, debug later", "Mitigate the impact before looking for the root cause."]
        wrong: The first priority is to find the root cause before changing anything.
        level: confirm
        probe: What is your first move?
        hint: Users are failing for as long as you read code.
      - text: The team and affected people should be told what is happening.
        also: ["declare an incident and update the status page", "Escalate early and post regular updates."]
        wrong: The incident should be kept quiet until it is fixed.
        level: detail
        probe: Support is getting calls. What do you do besides the technical work?
        hint: Others are guessing at the moment.
      - text: A blameless review afterwards should produce actions that prevent a repeat.
        also: ["write a postmortem", "Find the cause later and track fixes to the process."]
        wrong: The review afterwards should establish whom to punish.
        level: detail
        probe: The graphs are back to normal. What remains to be done?
        hint: The same release process runs again tomorrow.
      - text: A large incident needs one person who coordinates the response.
        also: ["appoint an incident commander", "Assign clear roles, with a single lead who approves changes."]
        wrong: A large incident goes fastest when everyone tries fixes independently.
        level: apply
        probe: Suppose that the outage drags on, and fifteen engineers are all trying things at once. How do you bring order?
        hint: Think of how a fire crew is organised.
    misconceptions:
      - text: Human error is a sufficient root cause.
        correction: People will slip again, so the useful question is why the system allowed the harm.
        probe: What stops a different person from doing the same next month?
    answer: The release is the obvious suspect, so I roll it back straight away and check that the errors fall. Understanding can wait. I declare an incident, so that the team, support and customers know what is happening. Afterwards we find the cause and hold a blameless review, with actions that have owners. If the incident grows, one person acts as commander, assigning work and approving changes, while another handles the updates.
    quiz:
      prompt: Errors soar just after a routine, reversible release. What should come first?
      right: Rolling it back
      wrong: ["Finding the root cause", "Writing and shipping a fix", "Adding more detailed logging"]
      explanation: Restoring service comes first. The cause can be studied once users are no longer affected.

  - id: ops-untested-backups
    title: Are we backed up
    track: fundamentals
    topic: operations
    roles: [devops, backend, data]
    tags: [backups, recovery]
    difficulty: 3
    prompt: A team says that its data is safe because there is a live replica and a nightly dump that reports success. At five in the afternoon, someone deletes a table. What gaps would you expect to find?
    points:
      - text: A replica copies the deletion, so it is not a backup.
        also: ["the drop replicates too", "Replication guards against hardware failure, not mistakes."]
        wrong: A live replica keeps the table after it is deleted on the primary.
        level: confirm
        probe: What is on the replica a second later?
        hint: It is built to be faithful.
      - text: Restoring the nightly dump loses everything written since it was taken.
        also: ["you lose up to a day, need point in time recovery", "The recovery point is last night unless the log is archived."]
        wrong: Restoring the nightly dump brings back today's writes too.
        level: detail
        probe: What happens to this morning's orders?
        hint: Look at the clock.
      - text: Only regular test restores prove that a backup works.
        also: ["has anyone actually tried restoring it", "Rehearse recovery to learn whether it works and how long it takes."]
        wrong: A successful backup job proves that the backup can be restored.
        level: detail
        probe: How would you gain confidence in those dumps beforehand?
        hint: An empty file can be written successfully.
      - text: Backups should be kept where production credentials cannot delete them.
        also: ["immutable copies in a separate account", "Hold an offline copy, out of an intruder's reach."]
        wrong: Backups are safest in the same account as production.
        level: apply
        probe: Now suppose that ransomware gets your production administrator's access. What must be true of the backups?
        hint: List what that access can erase.
    misconceptions:
      - text: Highly durable storage removes the need for backups.
        correction: Durability protects against lost hardware, but deletions and corruption are stored just as faithfully.
        probe: A bug overwrites every record with blanks. What does the storage preserve?
    answer: The replica applies the deletion within moments, so it is no help. The dump takes us back to last night, losing a day's writes, unless we archive the log for point-in-time recovery. And a job that reports success proves little, so I would restore regularly, check the data and time it. Against ransomware, at least one copy must be immutable or in a separate account that production credentials cannot touch.
    quiz:
      prompt: What does a recovery point objective of one hour mean?
      right: At most an hour of recent data may be lost
      wrong: ["Service must be back within an hour", "Backups are kept for one hour", "A backup may take an hour to run"]
      explanation: The recovery point bounds data loss. The recovery time objective bounds how long restoring takes.

  - id: ops-console-change
    title: A change by hand
    track: fundamentals
    topic: operations
    roles: [devops]
    tags: [infrastructure-as-code, terraform]
    difficulty: 3
    prompt: During an incident, someone uses the cloud console to enlarge a server whose size is set in Terraform code. Next week a colleague applies an unrelated change in the same configuration. What happens, why, and how should the team have handled it?
    points:
      - text: The apply reverts the manual change to match the code.
        also: ["terraform shrinks it back", "The drift is undone, because the configuration is the desired state."]
        wrong: The apply updates the code to match the manual change.
        level: confirm
        probe: What size is the server after the apply?
        hint: Ask which description Terraform treats as the truth.
      - text: Terraform plans by comparing the whole configuration with the real resources.
        also: ["it refreshes state and diffs everything", "It is declarative, so the plan covers every difference and not just the latest edit."]
        wrong: Terraform applies only the lines changed in the latest commit.
        level: detail
        probe: Why would an unrelated edit touch that server at all?
        hint: Think about what goes into a plan.
      - text: An emergency change should be written back into the code promptly.
        also: ["update the tf and get it merged", "Commit the new size so that the repository matches reality."]
        wrong: An emergency change only needs recording in the state file.
        level: detail
        probe: What should have happened on the morning after the incident?
        hint: Two things disagree, and one is easy to edit.
      - text: Shared remote state with locking prevents conflicting applies.
        also: ["remote backend with a state lock", "Run all applies one at a time through a pipeline."]
        wrong: Each engineer should keep a local copy of the state.
        level: apply
        probe: Twenty engineers now work on this, and two may apply at once. How do you keep that safe?
        hint: Consider where Terraform remembers what it has made.
    misconceptions:
      - text: Terraform watches resources and corrects drift continuously.
        correction: The command-line tool acts only when someone runs it.
        probe: Which process would be doing the watching during that week?
    answer: Terraform is declarative. Each plan refreshes the real resources and compares them with the whole configuration, so it sees the larger server as drift, and the apply shrinks it again, possibly with a restart. The emergency change should have been put into the code straight afterwards, and a careful read of the plan would have caught it. With many engineers, I would keep state in a remote backend with locking, and apply only from a pipeline.
    quiz:
      prompt: Someone manually changes an attribute that is set in Terraform code. What does the next plan propose by default?
      right: Changing it back to the coded value
      wrong: ["Rewriting the code to match the new value", "Nothing, as the code is unchanged", "Forgetting the resource"]
      explanation: The configuration is the desired state, and the plan removes any difference from it.

  - id: ops-one-artifact
    title: Staging and production builds
    track: fundamentals
    topic: operations
    roles: [devops, backend, fullstack]
    tags: [ci, configuration]
    difficulty: 2
    prompt: A pipeline builds one image for staging and later another for production, each with its settings and passwords baked in. What is wrong with that, and what would you do?
    points:
      - text: The same image should be built once and promoted through the environments.
        also: ["build once, deploy everywhere", "A rebuild may differ, so ship the exact artefact that was tested."]
        wrong: Rebuilding the same commit always gives an identical image.
        level: confirm
        probe: What do the staging tests tell you about the production image?
        hint: A dependency may have been released in between.
      - text: Settings should be supplied at run time.
        also: ["use env vars for config", "Mount each environment's configuration when the container starts."]
        wrong: Settings should be compiled into each image.
        level: detail
        probe: How should the app learn which database to use?
        hint: The image need not know where it is going.
      - text: Anyone who can pull an image can read the secrets baked into it.
        also: ["passwords leak via the layers, use a secret store", "Credentials belong in a vault, outside the artefact."]
        wrong: Secrets baked into an image cannot be extracted.
        level: detail
        probe: What is the risk in the way that the passwords are handled?
        hint: Think about who has access to the registry.
      - text: Deploying by an immutable digest guarantees which image runs.
        also: ["pin the sha, not latest", "Tags can move, so use a unique version that is never overwritten."]
        wrong: Deploying the latest tag guarantees that every host runs the same image.
        level: apply
        probe: Two hosts both run `app:latest` and behave differently. How do you rule that out?
        hint: A name can be pointed at something new.
    misconceptions:
      - text: The latest tag always refers to the newest image.
        correction: It is an ordinary tag that points to whatever was last given that name.
        probe: You push an image tagged only v2. What moves the other tag?
    answer: Production runs something that was never tested, because a second build can pick up different dependencies. I would build once and promote that same image. Settings come in at run time, through environment variables or mounted files. Passwords come from a secret store, since anyone who can pull an image can read its layers. And I would deploy by digest, as a tag such as latest can point to different images over time.
    quiz:
      prompt: Which reference always identifies exactly the same container image?
      right: Its sha256 content digest
      wrong: ["A full version tag such as 1.4.2", "The stable tag of its own repository", "The latest tag"]
      explanation: A digest is derived from the content, whereas tags can normally be moved.

  - id: ops-pod-comes-back
    title: The pod that returns
    track: fundamentals
    topic: operations
    roles: [devops, backend]
    tags: [kubernetes, deployment]
    difficulty: 2
    prompt: You delete a pod that belongs to a Kubernetes Deployment. Seconds later there is another with a different IP address, and clients carry on working. What made each of those things happen?
    points:
      - text: A controller creates pods until the actual count matches the desired count.
        also: ["the replicaset sees one missing and replaces it", "A reconciliation loop keeps restoring the declared state."]
        wrong: The deleted pod restarts itself.
        level: confirm
        probe: Where did the new pod come from?
        hint: You told the cluster what you want, and not what to do.
      - text: A Service gives clients a stable address in front of the changing pods.
        also: ["clients use the service dns name", "Callers reach a fixed virtual IP that forwards to ready pods."]
        wrong: Clients connect to each pod's permanent IP address.
        level: confirm
        probe: Why did the clients not need to learn the new address?
        hint: Look at what they are configured to call.
      - text: The Service finds its pods by matching labels.
        also: ["label selector", "Any ready pod with the right labels joins the endpoints."]
        wrong: The Service finds its pods from a fixed list of names.
        level: detail
        probe: How does the new pod come to receive traffic?
        hint: Nobody knew its name in advance.
      - text: A StatefulSet gives each replica a stable identity with its own storage.
        also: ["use a statefulset", "Each pod keeps its ordinal name and persistent volume claim."]
        wrong: A Deployment gives each replica a stable identity with its own storage.
        level: apply
        probe: Now each replica is a database node that must come back with the same name and disk. What do you use?
        hint: These replicas are not interchangeable.
    misconceptions:
      - text: Kubernetes moves a running pod to another node with its memory intact.
        correction: Pods are replaced by new ones, which start afresh.
        probe: If its node has lost power, where would that memory come from?
    answer: The Deployment declares a number of replicas, and its ReplicaSet's controller keeps comparing that with what exists, so it created a replacement. Clients call a Service, which has a stable name and address. It selects pods by label, so the new one is added as soon as it is ready. Those pods are interchangeable. For database nodes I would use a StatefulSet, where each keeps its name and its own volume.
    quiz:
      prompt: How does a typical Kubernetes Service know which pods to send traffic to?
      right: By their labels
      wrong: ["By the name of their Deployment", "By the image that they are running", "By a fixed list of their addresses"]
      explanation: Its selector matches labels, and the ready pods that match become its endpoints.

  - id: ops-crash-loop
    title: A pod that keeps restarting
    track: fundamentals
    topic: operations
    roles: [devops, backend]
    tags: [kubernetes, debugging]
    difficulty: 3
    prompt: A Kubernetes pod keeps going into CrashLoopBackOff. What does that status tell you, and how do you find the cause?
    points:
      - text: The container keeps exiting and is restarted after growing delays.
        also: ["it starts, dies, and k8s backs off", "The process terminates repeatedly, so the kubelet waits longer each time."]
        wrong: The status means that the image could not be pulled.
        level: confirm
        probe: What is happening to the container?
        hint: Take the status apart word by word.
      - text: The previous container's logs show its output before it died.
        also: ["kubectl logs --previous", "Read the output of the last failed run."]
        wrong: The output of a crashed container is always lost.
        level: detail
        probe: You catch it just after a restart, and its log is still empty. Where might its last words be?
        hint: You may be looking at the wrong attempt.
      - text: Describing the pod shows the exit code and the reason for termination.
        also: ["kubectl describe, look for OOMKilled or probe failures", "Check the last state and the events."]
        wrong: Describing the pod shows only the manifest that was applied.
        level: detail
        probe: The app printed nothing. How do you learn whether it quit or was killed?
        hint: The cluster keeps its own record.
      - text: A debug copy of the pod with tools added lets you inspect its environment.
        also: ["kubectl debug with an ephemeral container", "Run it with a debug image and the command replaced by sleep."]
        wrong: You can exec into a container that has already exited.
        level: apply
        probe: Suppose that the container dies within a second, and its image has no shell. How do you look around inside?
        hint: Bring your own tools.
    misconceptions:
      - text: Exit code 137 always means that the container ran out of memory.
        correction: It means SIGKILL, which also follows an expired grace period. Check the recorded reason.
        probe: What code results when a process ignores a request to stop and is forced?
    answer: It means that the container starts and exits repeatedly, and the kubelet is waiting longer before each restart. It is a symptom, not a cause. I would read the previous run's logs, then describe the pod for the exit code, reason and events, which separate an application error from an out-of-memory kill or a failed liveness probe. If I need to look inside, kubectl debug can make a copy of the pod with a container that has tools.
    quiz:
      prompt: What does CrashLoopBackOff mean in Kubernetes?
      right: A container keeps exiting after it starts
      wrong: ["Its image cannot be downloaded", "No node has room for the pod", "Its readiness probe is failing"]
      explanation: The kubelet is delaying the next restart of a container that has repeatedly terminated.

  - id: ops-scaling-workers
    title: Scaling that never triggers
    track: fundamentals
    topic: operations
    roles: [devops, backend, ml]
    tags: [autoscaling, capacity]
    difficulty: 4
    prompt: Your workers autoscale on CPU, but spend most of each job waiting on other services. Jobs are now an hour late and no workers have been added. Why, and how would you set the scaling up?
    points:
      - text: CPU stays low on waiting workers, so it does not reflect demand.
        also: ["theyre io bound so cpu never hits the threshold", "The workers are fully occupied while the scaler sees them as idle."]
        wrong: CPU always rises when the backlog grows.
        level: confirm
        probe: What does the autoscaler see?
        hint: Being busy and computing are different things.
      - text: Scaling should follow the backlog of jobs.
        also: ["scale on queue depth per worker", "Use the age of the oldest job, or the share of busy slots."]
        wrong: Scaling should follow the workers' disk use.
        level: confirm
        probe: Which signal would you use?
        hint: How did you notice the problem yourself?
      - text: A maximum size keeps the workers from overwhelming their dependencies.
        also: ["cap it or youll kill the db", "Bound the fleet by what downstream services can take."]
        wrong: More workers always help when a dependency is overloaded.
        level: detail
        probe: Suppose the jobs are late because the database is struggling. What guard does your scaler need?
        hint: Follow the feedback loop round twice.
      - text: Capacity should be added ahead of a known spike, because scaling takes time.
        also: ["pre-warm on a schedule", "Keep headroom, since reactive scaling lags behind."]
        wrong: Reactive autoscaling absorbs a sudden spike instantly.
        level: apply
        probe: Load jumps twentyfold at nine every morning, and a worker takes five minutes to start. What do you do?
        hint: You know something that the scaler does not.
    misconceptions:
      - text: Scaling down should be just as eager as scaling up.
        correction: Eager scale-down causes flapping, so it usually waits for a sustained lull.
        probe: Load dips for thirty seconds and returns. What has your fleet done meanwhile?
    answer: These workers are bound by I/O, so they can all be occupied while CPU stays low, and the scaler sees no need. I would scale on backlog for each worker, or the age of the oldest job, and scale down slowly. It needs a maximum, because if a dependency is the bottleneck, more workers make things worse. Reactive scaling lags by the start-up time, so for a known morning spike I would add capacity on a schedule.
    quiz:
      prompt: Which is the best autoscaling signal for queue workers that mostly wait on I/O?
      right: Waiting jobs for each worker
      wrong: ["Average CPU use across all the workers", "Memory use of each worker", "Jobs finished a minute"]
      explanation: Backlog tracks unmet demand. CPU stays low, and completions level off once the workers are saturated.

  - id: ops-metric-labels
    title: One more label
    track: fundamentals
    topic: operations
    roles: [devops, backend]
    tags: [monitoring, prometheus]
    difficulty: 4
    prompt: Someone adds a `user_id` label to a Prometheus request counter, and within hours the monitoring server runs out of memory. Why, and how else could they investigate individual users?
    points:
      - text: Every distinct combination of label values creates a separate time series.
        also: ["cardinality explosion", "Each user gets series of their own, which the server must hold and index."]
        wrong: All label values are stored within a single time series.
        level: confirm
        probe: What does the server create when it sees a new user?
        hint: Think about what identifies one line on a graph.
      - text: Labels should take only a small, bounded set of values.
        also: ["keep labels low cardinality, like status or route", "Avoid anything unbounded, such as ids or raw URLs."]
        wrong: Labels are well suited to unique identifiers.
        level: detail
        probe: What rule would you give for choosing labels?
        hint: Compare the HTTP method with an email address.
      - text: Detail about individual users belongs in logs or traces.
        also: ["put user id in the logs", "Record it as an attribute on events or spans."]
        wrong: Detail about individual users belongs in the metric's name.
        level: detail
        probe: Where should the user's id be recorded?
        hint: Other kinds of telemetry are stored event by event.
      - text: A limit on series for each target contains one team's mistake.
        also: ["set sample_limit or per tenant quotas", "Drop offending labels or metrics at ingestion."]
        wrong: Scraping less often reduces the number of series.
        level: apply
        probe: Fifty teams share this server. How do you stop the next such change from blinding everyone?
        hint: Do not rely on everyone knowing the rule.
    misconceptions:
      - text: A counter's storage cost depends on how often it is incremented.
        correction: Each scrape stores one sample for each series, whatever its value.
        probe: What is scraped from a counter at ten, and from one at ten billion?
    answer: Prometheus keeps a separate time series for every combination of label values, so a million users multiplied by routes and statuses means many millions of series in memory. Labels should have a small, bounded set of values, such as the route template or status code. The user's id belongs in logs or traces. On a shared server I would also set a sample limit for each target, so that one bad change fails only its own scrape.
    quiz:
      prompt: A metric has labels with 10, 20 and 50 possible values. How many time series can it create?
      right: 10,000, their product
      wrong: ["80, the sum of the three counts", "50, the largest of the three", "3, one per label"]
      explanation: Each distinct combination of values is its own series.

  - id: ops-global-config-push
    title: Everywhere at once
    track: fundamentals
    topic: operations
    roles: [devops, backend]
    tags: [reliability, configuration]
    difficulty: 5
    prompt: Your service runs in five independent regions, yet one malformed configuration push crashed them all within a minute. As the lead, what would you change about how configuration is delivered and consumed?
    points:
      - text: Configuration should roll out in stages, one failure domain at a time.
        also: ["canary config like code, region by region", "Push it in waves so that the blast radius is small."]
        wrong: Configuration is safe to push everywhere at once because it is not code.
        level: confirm
        probe: Why did five regions give no protection, and what would restore it?
        hint: Compare this with how you release binaries.
      - text: The rollout should halt automatically when health declines.
        also: ["bake time with auto rollback", "Gate each wave on metrics from the one before."]
        wrong: The rollout can proceed as soon as the file has been delivered.
        level: detail
        probe: What should decide whether a change goes any further?
        hint: A person may not react within a minute.
      - text: A service should reject invalid configuration and keep its last good version.
        also: ["validate on load, fall back to last known good", "Carry on with the previous settings and raise an alert."]
        wrong: A running service should crash when it receives invalid configuration.
        level: detail
        probe: A bad file reaches a running server anyway. How should it react?
        hint: It was working a moment ago.
      - text: Recovery tools must not depend on the system that they repair.
        also: ["need an out of band break glass path", "Remove the circular dependency, and rehearse the independent route."]
        wrong: Recovery tools are safest on the same platform that they repair.
        level: apply
        probe: The fix took three hours because the deployment tool sits behind the crashed service. What principle do you draw from that?
        hint: Think of keys locked inside the car.
    misconceptions:
      - text: Adding more regions would have prevented this outage.
        correction: Redundancy helps only with independent failures, and a global push is a common cause.
        probe: What would a sixth region have received in that minute?
    answer: The push was a shared cause of failure, so redundancy did nothing. I would treat configuration like code, validating it first and rolling it out in waves, from a canary to one region and then the rest. Each wave bakes, and halts or reverts automatically if health declines. Servers should validate what they load, and keep the last good version when it is bad. Finally, recovery needs a rehearsed path that does not depend on the system being repaired.
    quiz:
      prompt: Which best limits the damage from a harmful configuration that passes validation?
      right: A staged rollout
      wrong: ["Running in more regions", "More replicas in each region", "Faster global propagation"]
      explanation: Replicas all fail alike on the same input. Staging exposes only a few before the harm is seen.
