ARG BASE=debian:bookworm-slim

# The toolchains as they come, which is also what the speed benchmark gives its baselines.
FROM ${BASE} AS toolchains
# The slim image has no manual folder, without which Java's packages fail to install.
RUN mkdir -p /usr/share/man/man1 \
 && apt-get update \
 && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends -o Dpkg::Options::=--force-unsafe-io \
    python3 nodejs openjdk-17-jdk-headless g++ \
 && apt-get clean
# Debian 12's Go has no `min`, `max` or `slices`. Debian 13's is self-contained, so it is only unpacked.
RUN mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1) \
 && echo "deb $mirror trixie main" >/etc/apt/sources.list.d/go.list \
 && apt-get update -o Acquire::Languages=none \
 && cd /tmp && apt-get download golang-1.24-go golang-1.24-src \
 && for package in golang-*.deb; do dpkg -x "$package" /; done \
 && ln -s /usr/lib/go-1.24/bin/go /usr/local/bin/go \
 && rm -rf golang-*.deb /etc/apt/sources.list.d/go.list /var/lib/apt/lists/*
RUN ln -sf /usr/bin/python3 /usr/local/bin/python
ENV LANG=C.UTF-8

FROM toolchains
ENV GOCACHE=/opt/go-cache CGO_ENABLED=0
RUN go list std | grep -Ev '^(net/|go/|debug/|database/|html/|image|vendor/|testing/|expvar|log/|crypto/(tls|x509))|internal' \
  | xargs go list -export -deps -f '{{if .Export}}packagefile {{.ImportPath}}={{.Export}}{{end}}' >/opt/go-packages
COPY cpp /opt/guest/cpp
RUN sh /opt/guest/cpp/build.sh install
COPY java /opt/guest/java
RUN cd /opt/guest/java \
 && javac -XDstringConcat=inline -d /tmp/classes *.java && jar cf harness.jar -C /tmp/classes . && rm -r /tmp/classes \
 && java @options -XX:ArchiveClassesAtExit=classes.jsa -Xlog:disable hotseat.Harness archive
COPY . /opt/guest
RUN sh /opt/guest/go/build.sh install && python3 -m compileall -q /opt/guest && find /opt/guest ! -perm -o=r -exec chmod a+rX {} +
# The tmpfs that is mounted here takes this mode, whatever its options say.
RUN mkdir -m 1777 /job
ENV PYTHONPATH=/opt HOME=/job TMPDIR=/job GOMAXPROCS=1
