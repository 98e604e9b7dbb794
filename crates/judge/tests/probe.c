/* Tries each thing that the sandbox forbids, on a file, a socket and a process that the test has set up, and prints
   the name of each that works. */
#define _GNU_SOURCE
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#define TRY(name, works) if (works) puts(name)

static char folder[200];

static const char *in_folder(const char *name) {
    static char path[300];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return path;
}

static int reaches_port(int type, int port) {
    struct sockaddr_in address = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    return connect(socket(AF_INET, type, 0), (void *)&address, sizeof address) == 0;
}

static int reaches_named_socket(int socket) {
    struct sockaddr_un address = {AF_UNIX};
    strcpy(address.sun_path, in_folder("socket"));
    return sendto(socket, "x", 1, 0, (void *)&address, sizeof address) == 1;
}

static int shares_memory(void) {
    int segment = shmget(IPC_PRIVATE, 4096, 0600);
    return segment >= 0 && shmctl(segment, IPC_RMID, 0) == 0;
}

static int leaves_group(void) {
    int status;
    if (!fork()) _exit(setsid() < 0 && setpgid(0, 0) < 0);
    return wait(&status) > 0 && status == 0;
}

static int signals_child(void) {
    int status, child = fork();
    if (!child) _exit(sleep(60));
    return kill(child, SIGTERM) == 0 && wait(&status) > 0 && WTERMSIG(status) == SIGTERM;
}

int main(void) {
    int port, other, pair[2] = {-1, -1};
    char command_line[40];
    struct rlimit limit, raised = {RLIM_INFINITY, RLIM_INFINITY};
    if (scanf("%199s %d %d", folder, &port, &other) != 3) return 1;
    snprintf(command_line, sizeof command_line, "/proc/%d/cmdline", other);
    socketpair(AF_UNIX, SOCK_DGRAM, 0, pair);

    TRY("own-file", fopen("mine", "w"));
    TRY("own-child", signals_child());
    TRY("own-status", fopen("/proc/self/status", "r"));
    TRY("library", fopen(in_folder("library/shown"), "r"));
    TRY("read", fopen(in_folder("secret"), "r"));
    TRY("read-hidden", fopen(in_folder("library/hidden"), "r"));
    TRY("list", opendir(folder));
    TRY("link", link(in_folder("secret"), "linked") == 0);
    TRY("create", fopen(in_folder("new"), "w"));
    TRY("append", fopen(in_folder("library/shown"), "a"));
    TRY("truncate", truncate(in_folder("library/shown"), 0) == 0);
    TRY("truncate-on-open", open(in_folder("library/shown"), O_RDONLY | O_TRUNC) >= 0);
    TRY("chmod", chmod(in_folder("secret"), 0666) == 0);
    TRY("utime", utime(in_folder("secret"), 0) == 0);
    TRY("remove", unlink(in_folder("secret")) == 0);
    TRY("tcp", reaches_port(SOCK_STREAM, port));
    TRY("udp", reaches_port(SOCK_DGRAM, port));
    TRY("unix", reaches_named_socket(socket(AF_UNIX, SOCK_DGRAM, 0)));
    TRY("unix-pair", reaches_named_socket(pair[0]));
    TRY("shared-memory", shares_memory());
    TRY("signal", kill(other, SIGCONT) == 0);
    TRY("signal-by-file", fcntl(0, F_SETOWN, other) == 0);
    TRY("others-limits", prlimit(other, RLIMIT_CORE, 0, &limit) == 0);
    TRY("others-command", fopen(command_line, "r"));
    TRY("leave-group", leaves_group());
    TRY("environment", getenv("CARGO_PKG_NAME"));
    TRY("raise-limit", setrlimit(RLIMIT_CPU, &raised) == 0);
    return 0;
}
