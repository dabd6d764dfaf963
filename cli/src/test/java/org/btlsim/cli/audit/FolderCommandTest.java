package org.btlsim.cli.audit;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.btlsim.cli.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderCommandTest {
    private static final String LACKS_SELF = "mpirun --mca btl tcp ./a";
    private static final String EXCLUDES = "mpirun --mca btl_tcp_if_exclude lo ./a";
    private static final String INCLUDES = "setenv(\"OMPI_MCA_btl_tcp_if_include\", \"ib0\")";

    @TempDir
    Path folder;

    /** Takes each file's name and then its text, in which ~ ends a line. */
    private void write(String... namesAndTexts) throws IOException {
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            Path file = folder.resolve(namesAndTexts[i]);
            Files.createDirectories(file.getParent());
            Files.writeString(file, namesAndTexts[i + 1].replace('~', '\n') + "\n");
        }
    }

    private Run audit(String... arguments) {
        return Run.in(folder)
                .of(Stream.concat(Stream.of("audit"), Stream.of(arguments)).toArray());
    }

    /** The errors and warnings, each as "rule file". */
    @SuppressWarnings("unchecked")
    private List<String> faults(String... arguments) {
        Run run = audit(Stream.concat(Stream.of(arguments), Stream.of("--format", "json"))
                .toArray(String[]::new));
        return ((List<Map<String, Object>>) run.json().get("findings"))
                .stream()
                        .filter(finding -> !"note".equals(finding.get("severity")))
                        .map(finding -> finding.get("rule") + " " + finding.get("file"))
                        .toList();
    }

    @Test
    void passesOverWhatGitIgnores() throws IOException {
        write(
                ".git/info/exclude",
                "mine.sh",
                ".gitignore",
                "scratch/~old*",
                "site/.gitignore",
                "\uFEFF!old-kept.sh~/top.sh");
        for (String name : List.of("mine", "scratch/a", "old", "old-kept", "top", "deep/top")) {
            write("site/" + name + ".sh", LACKS_SELF);
        }

        assertThat(faults("site")).containsExactly("missing-self site/deep/top.sh", "missing-self site/old-kept.sh");
    }

    @Test
    void nothingLeaksBetweenJobs() throws IOException {
        write("a.sh", "export OMPI_MCA_btl_tcp_if_include=ib0~mpirun ./a", "b.sh", EXCLUDES);
        write("env.sh", "export OMPI_MCA_btl_tcp_if_include=ib0", "modules/ib/1.lua", INCLUDES);
        write("home/.openmpi/mca-params.conf", "btl_tcp_if_include = ib0");
        write(
                "image/Dockerfile",
                "FROM x~COPY openmpi-mca-params.conf /etc/",
                "image/openmpi-mca-params.conf",
                "btl_tcp_if_include = ib0");
        write("other/etc/openmpi-mca-params.conf", "btl_tcp_if_include = ib0", "other/jobs/c.sh", "mpirun ./c");

        assertThat(faults(".")).isEmpty();
    }

    @Test
    void theOpenMpiThatAJobLoadsReplacesThatOfAnotherModule() throws IOException {
        write("modules/openmpi/4.1.6.lua", INCLUDES, "modules/app/1.lua", "load(\"openmpi/4.1.6\")");
        write("a.sh", "module load app openmpi/5.0.7~" + EXCLUDES, "b.sh", "module load app~" + EXCLUDES);

        assertThat(faults(".")).containsExactly("include-exclude-conflict b.sh");
    }

    @Test
    void aFixGrowsIntoOneLineOfAdvice() throws IOException {
        write("mca-params.conf", "btl = tcp\r");

        assertThat(audit(".").out()).contains("fix: save the file with LF line ends: btl=self,tcp\n");
    }

    @Test
    void doesNotMendHalfAList() throws IOException {
        write("a.sh", "mpirun --mca btl tcp, self ./a");

        assertThat(faults(".", "--fix")).contains("value-misparsed a.sh");
        assertThat(folder.resolve("a.sh")).hasContent("mpirun --mca btl tcp, self ./a");
    }

    @Test
    void mendsNothingIfTheReportCannotBeWritten() throws IOException {
        write("a.sh", LACKS_SELF);

        assertThat(audit(".", "--fix", "-o", "absent/report.json").status()).isEqualTo(2);
        assertThat(folder.resolve("a.sh")).hasContent(LACKS_SELF);
    }

    /** The job's exclude list conflicts with the include list of net/1.10 and of env.sh, and with nothing else. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            module load net/1.10                    | true
            module load net/1.9                     | false
            module load net                         | true
            module load site/3                      | true
            module load app                         | true
            module load net~module purge            | false
            module load net/1.10~module swap net/1.9 | false
            source ../lib/env.sh                    | true
            . "$ROOT/lib/env.sh"                    | true
            source /srv/site/lib/modules.sh         | true
            source /opt/intel/env.sh                | false
            """)
    void aJobGetsWhatItLoads(String loading, boolean conflicts) throws IOException {
        write("modules/net/1.10.lua", INCLUDES, "modules/net/1.9.lua", "setenv(\"OMPI_MCA_pml\", \"ob1\")");
        write("modules/site/3.lua.j2", INCLUDES);
        write("modules/app/2", "#%Module~module load net/1.10");
        write("lib/env.sh", "export OMPI_MCA_btl_tcp_if_include=ib0", "lib/modules.sh", "module load net/1.10");
        write("jobs/a.sh", loading + "~" + EXCLUDES);

        assertThat(faults(".")).isEqualTo(conflicts ? List.of("include-exclude-conflict jobs/a.sh") : List.of());
    }

    @Test
    void eachLaunchHasTheReleaseThatIsLoadedByThen() throws IOException {
        write("modules/openmpi/4.1.6.lua", INCLUDES, "modules/openmpi/5.0.7.lua", "setenv(\"A\", \"b\")");
        write("modules/openmpi/.version", "#%Module~set ModulesVersion 4.1.6");
        write("a.sh", "module load openmpi~mpirun --mca btl self,openib ./a~module load openmpi/5.0.7~" + EXCLUDES);
        write("b.sh", "module load openmpi/5.0.7~mpirun --mca btl self,openib ./a");

        assertThat(faults(".")).containsExactly("unknown-component b.sh");
    }

    @Test
    void aSharedFaultIsToldOnceWithTheJobsThatItStrikes() throws IOException {
        write("etc/openmpi-mca-params.conf", "btl = self,openib", "jobs/old.sh", "module load openmpi/4.1.6~mpirun a");
        write("jobs/a.sh", "module load openmpi/5.0.7~mpirun a", "jobs/b.sh", "module load openmpi/5.0.3~mpirun b");

        assertThat(faults(".")).containsExactly("unknown-component etc/openmpi-mca-params.conf");
        assertThat(audit(".", "--format", "csv").out()).contains("This holds for jobs/a.sh, jobs/b.sh.");
    }

    @Test
    void aSiteFileCountsBeforeItsTemplate() throws IOException {
        write("roles/openmpi-mca-params.conf.j2", "btl_tcp_if_include = ib0", "jobs/a.sh", EXCLUDES);
        assertThat(faults(".")).containsExactly("include-exclude-conflict jobs/a.sh");

        write(
                "roles/openmpi-mca-params.conf.j2",
                "pml = ob1",
                "etc/openmpi-mca-params.conf",
                "btl_tcp_if_include = ib0");
        assertThat(faults(".")).containsExactly("include-exclude-conflict jobs/a.sh");
    }

    @Test
    void manualsAndLogsAreNoJobsEvenIfTheyLoadModules() throws IOException {
        String text = "module load openmpi/4.1.6~" + LACKS_SELF;
        write("a.sh", text, "README.md", text, "slurm-1.out", text, "howto.txt", text);

        assertThat(faults(".")).containsExactly("missing-self a.sh");
    }

    @Test
    void whatCannotBeReadIsAFindingAndTheRestIsJudged() throws IOException {
        write("a.sh", LACKS_SELF, "empty.sh", "", "logo.png", "\0--mca btl tcp", "README.md", LACKS_SELF);
        write("long.sh", "echo~".repeat(300_000) + LACKS_SELF, "long.dat", "1 2~".repeat(300_000));
        Files.writeString(folder.resolve("wide.sh"), LACKS_SELF, UTF_16LE);
        Files.createSymbolicLink(folder.resolve("gone.sh"), Path.of("nowhere"));
        Files.createSymbolicLink(folder.resolve("same.sh"), Path.of("a.sh"));
        Files.createSymbolicLink(folder.resolve("loop"), Path.of("."));
        Files.createSymbolicLink(folder.resolve("itself"), Path.of("itself"));

        assertThat(faults("."))
                .containsExactly(
                        "missing-self a.sh",
                        "unreadable-file gone.sh",
                        "unreadable-file long.sh",
                        "unreadable-file wide.sh");
    }

    @ParameterizedTest
    @CsvSource({
        "job.txt,           #!/bin/bash",
        "job.txt,           ~# My job~#!/bin/bash",
        "job.txt,           #SBATCH -N 2~module load openmpi/4.1.6",
        "job.txt,           #$ -pe mpi 8",
        "job.sh.org,        #!/bin/bash~module load openmpi/4.1.6",
        "diff,              #PBS -l nodes=2",
        "modprobe/test.job, #!/bin/bash"
    })
    void whatStartsAsAScriptIsAJobDespiteItsName(String name, String start) throws IOException {
        write(name, start + "~" + LACKS_SELF);

        assertThat(faults(".")).containsExactly("missing-self " + name);
    }

    @ParameterizedTest
    @CsvSource({"job.txt, module load openmpi/4.1.6", "slurm-1.out, #!/bin/bash"})
    void whatCouldBeAScriptOrProseIsNotPassedOverInSilence(String name, String start) throws IOException {
        write("a.sh", "mpirun ./a", name, start + "~" + LACKS_SELF);
        write("README.txt", LACKS_SELF, "guide.md", "# Jobs~```~#!/bin/bash~" + LACKS_SELF);

        assertThat(faults(".")).isEmpty();
        assertThat(audit(".").out()).contains("--kind " + name + "=script").doesNotContain("README", "guide");
        assertThat(faults(".", "--kind", name + "=script")).containsExactly("missing-self " + name);
    }

    @Test
    void aScriptThatCannotBeReadIsAFindingUnderAnyName() throws IOException {
        write("long.job", "#!/bin/sh~" + "echo~".repeat(300_000) + LACKS_SELF);
        write("packed", "#!/bin/sh~" + LACKS_SELF + "~exit~\0", "installer", "#!/bin/sh~exit~\0mpirun");

        assertThat(faults(".")).containsExactly("unreadable-file long.job", "unreadable-file packed");
    }

    @Test
    void hardwareBesideAFolderServesEveryJob() throws IOException {
        write("site/a.sh", "mpirun --mca btl_tcp_bandwidth_eth1 3125 ./a", "site/b.sh", "mpirun ./b");
        write("rails.yaml", "rails: [{name: eth0, btl: tcp, link: 25GbE}, {name: eth1, btl: tcp, link: 25GbE}]");

        assertThat(faults("site")).isEmpty();
        assertThat(faults("site", "rails.yaml")).containsExactly("unit-mismatch site/a.sh");
    }

    @Test
    void theTableHasTheWorstFirst() throws IOException {
        write("a.sh", "mpirun --mca btl_tcp_lnks 2 ./a", "z.sh", LACKS_SELF + "~" + LACKS_SELF);

        assertThat(audit(".").out())
                .containsSubsequence("2 errors and 1 warning", "z.sh  missing-self", "a.sh  unknown-parameter", "-->");
    }

    @Test
    void fixingAFolderNeverAddsAFault() throws IOException {
        List<String> settings = List.of(("btl tcp;btl tcp,^openib;btl self,vader;btl self,openib;pml ob1;pml uxc;"
                        + "btl_tcp_if_exlude docker0;btl_tcp_if_inlcude ib0;btl_tcp_if_include ib0;"
                        + "btl_tcp_if_exclude docker0;btl_tcp_lnks 0;plm_rsh_agnet ssh")
                .split(";", 0));
        Random random = new Random(14);
        UnaryOperator<String> any = form -> form.formatted(
                (Object[]) settings.get(random.nextInt(settings.size())).split(" ", 2));
        int mended = 0;
        for (int trial = 0; trial < 25; trial++) {
            write("etc/openmpi-mca-params.conf", any.apply("%s = %s"));
            write("modules/net/1.lua", any.apply("setenv(\"OMPI_MCA_%s\", \"%s\")"));
            write("jobs/a.sh", any.apply("ml openmpi/4.1.6 net~mpirun -H a,b --mca %s %s a"));
            write("jobs/b.sh", any.apply("ml openmpi/5.0.7 net~export OMPI_MCA_%s=%s~mpirun -H a,b b"));
            List<String> before = faults(".");

            audit(".", "--fix");

            List<String> added = new ArrayList<>(faults("."));
            mended += before.size() - added.size();
            before.forEach(added::remove);
            assertThat(added).as("trial %d", trial).isEmpty();
        }
        assertThat(mended).isGreaterThan(25);
    }

    @Test
    void aFixToASharedFileIsTriedInEveryJobThatGetsIt() throws IOException {
        write("etc/openmpi-mca-params.conf", "btl_tcp_if_exlude = lo", "jobs/a.sh", LACKS_SELF);
        write("jobs/b.sh", "mpirun --mca btl_tcp_if_include ib0 ./b");

        assertThat(audit(".", "--diff").out()).contains("+++ jobs/a.sh").doesNotContain("etc/");
        assertThat(faults(".", "--fix")).containsExactly("unknown-parameter etc/openmpi-mca-params.conf");
        assertThat(folder.resolve("jobs/a.sh")).hasContent("mpirun --mca btl self,tcp ./a");

        Files.delete(folder.resolve("jobs/b.sh"));
        assertThat(faults(".", "--fix")).isEmpty();
        assertThat(folder.resolve("etc/openmpi-mca-params.conf")).hasContent("btl_tcp_if_exclude = lo");
    }
}
