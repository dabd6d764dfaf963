/* Open MPI's help messages say why a job failed. 4.1 relays them to mpirun, and on a busy machine some arrive garbled,
 * so that an abort would pass for a crash. Each rank therefore appends its own to the log. */
#define _GNU_SOURCE
#include "probe.h"
#include <dlfcn.h>
#include <mpi.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* From opal/util/show_help.h. */
typedef int show_help(const char *file, const char *topic, int with_header, ...);
typedef char *render_help(const char *file, const char *topic, int with_header, va_list values);

static FILE *log_file;

static int log_help(const char *file, const char *topic, int with_header, ...) {
    render_help *render = dlsym(RTLD_DEFAULT, "opal_show_help_vstring");
    va_list values;
    va_start(values, with_header);
    char *text = render(file, topic, with_header, values);
    va_end(values);
    fputs(text ? text : topic, log_file);
    fflush(log_file);
    free(text);
    return 0;
}

void keep_help_in(const char *log) {
    /* From 6.0 it is a function, and no longer a pointer to one. */
    if (OMPI_MAJOR_VERSION < 6 && (log_file = fopen(log, "a")))
        *(show_help **)dlsym(RTLD_DEFAULT, "opal_show_help") = log_help;
}
