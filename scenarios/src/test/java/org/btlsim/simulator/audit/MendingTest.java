package org.btlsim.simulator.audit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.btlsim.scenarios.audit.AuditFiles;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.finding.Finding;
import org.btlsim.simulator.release.Release;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MendingTest {
    private static final String RAILS = """
        rails:
          - {name: eth0, btl: tcp, link: 25 Gb/s}
          - {name: eth1, btl: tcp, link: 25 Gb/s}
        """;

    private static Audit audit(String release, List<TextFile> files) {
        return Audit.of(new AuditFiles(files, List.of()), AuditOptions.DEFAULT.withRelease(Release.parse(release)));
    }

    private static List<TextFile> fixed(String release, List<TextFile> files) {
        AuditInput input = new AuditFiles(files, List.of());
        AuditOptions options = AuditOptions.DEFAULT.withRelease(Release.parse(release));
        Mending mending = Mending.of(
                Audit.of(input, options),
                rounds -> Audit.of(Mending.edited(input, rounds, AuditInput::edited), options));
        List<TextFile> texts = files;
        for (var round : mending.rounds()) {
            texts = texts.stream().map(file -> file.edited(round)).toList();
        }
        return texts;
    }

    private static List<Finding> faults(String release, List<TextFile> files) {
        return audit(release, files).findings().stream()
                .filter(Finding::isSerious)
                .toList();
    }

    /** ~ ends a line. With no second text, the file has a fault that must be left to its owner. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.conf     | btl = tcp,^openib                                | btl = self,tcp
            a.conf     | btl_tcp_if_exlude = docker0                      | btl_tcp_if_exclude = lo,docker0
            a.conf     | OMPI_MCA_btl="^uct"                              | btl=^uct
            a.conf     | btl = self;tcp                                   | btl = self,tcp
            a.conf     | btl = self vader tcp                             | btl = self,vader,tcp
            a.conf     | export pml=ob1                                     | pml=ob1
            a.conf     | btl_tcp_bandwidth = 10G # fast                   | btl_tcp_bandwidth = 10000 # fast
            a.conf     | btl_tcp_if_exlude = lo~btl_tcp_if_inlcude = eth0 | btl_tcp_if_exclude = lo~btl_tcp_if_inlcude = eth0
            a.conf     | btl_tcp_if_include = eth0~btl_tcp_if_exlude = lo |
            a.conf     | btl_tcp_if_include = eth0 # the fast one         |
            a.conf     | btl_tcp_if_enclude = lo                          |
            a.conf     | btl_tcp_if_include = 10.1.0.0                    |
            a.conf     | btl = self,mx                                    |
            a.sh       | mpirun --mca btl 'tcp' a  # why                  | mpirun --mca btl 'self,tcp' a  # why
            a.sh       | mpirun --mca pml=ob1 a                           | mpirun --mca pml ob1 a
            a.sh       | B=tcp~mpirun --mca btl $B a                      | B=self,tcp~mpirun --mca btl $B a
            a.sh       | B=tcp~mpirun --mca btl "$B" a >$B.log            | B=tcp~mpirun --mca btl "self,$B" a >$B.log
            a.sh       | OMPI_MCA_btl=tcp~mpirun a                        | export OMPI_MCA_btl=self,tcp~mpirun a
            a.sh       | export ompi_mca_pml=ob1~mpirun a                 | export OMPI_MCA_pml=ob1~mpirun a
            a.sh       | export OMPI_MCA_btl_tcp_lnks=$N~mpirun a |
            a.sh       | export OMPI_MCA_BTL=self~mpirun -x OMPI_MCA_BTL a |
            a.sh       | srun --export=ALL,OMPI_MCA_btl=tcp,self a        |
            a.conf     | mca_base_env_list = UCX_RNDV_THRESH=8KiB;UCX_TSL=rc | mca_base_env_list = UCX_RNDV_THRESH=8k;UCX_TLS=rc
            a.lua      | setenv("OMPI_MCA_btl", "sm,tcp")                 | setenv("OMPI_MCA_btl", "self,vader,tcp")
            Dockerfile | FROM x~ENV A=1 OMPI_MCA_btl=tcp                  | FROM x~ENV A=1 OMPI_MCA_btl=self,tcp
            a.yaml     | containers:~- args: [mpirun, --mca, btl, tcp, a] | containers:~- args: [mpirun, --mca, btl, "self,tcp", a]
            a.yaml     | rails: [{name: e, link: 1GbE}]~mca: {btl: "tcp"} | rails: [{name: e, link: 1GbE}]~mca: {btl: "self,tcp"}
            """)
    void changesOnlyTheFaultySpanAndOnlyForOneClearCure(String name, String before, String after) {
        List<TextFile> files = List.of(TextFile.of(name, before.replace('~', '\n') + "\n"));

        assertThat(faults("4.1", files)).isNotEmpty();
        assertThat(fixed("4.1", files).get(0).raw())
                .isEqualTo((after == null ? before : after).replace('~', '\n') + "\n");
    }

    @Test
    void everyOtherByteStays() {
        for (Charset charset : List.of(ISO_8859_1, UTF_16LE)) {
            String text = (charset.equals(UTF_16LE) ? "\uFEFF" : "") + "# café\r\necho é; mpirun --mca btl %s a\r\n# é";
            TextFile file = TextFile.of("a.sh", text.formatted("tcp").getBytes(charset));

            assertThat(fixed("4.1", List.of(file)).get(0).bytes())
                    .isEqualTo(text.formatted("self,tcp").getBytes(charset));
        }
    }

    @Test
    void aFixThatBringsAFaultIsNotOfferedAndTheFindingSaysWhy() {
        Finding typo = faults(
                        "4.1", List.of(TextFile.of("a.conf", "btl_tcp_if_include = eth0\nbtl_tcp_if_exlude = lo\n")))
                .get(0);

        assertThat(typo.fix()).isEmpty();
        assertThat(typo.message()).contains("brings include-exclude-conflict at a.conf:2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.sh   | srun --export=ALL,OMPI_MCA_btl_tcp_lnks=2 a | OMPI_MCA_btl_tcp_links=2
            a.sh   | srun --export=ALL,OMPI_MCA_btl=tcp,self a   | export OMPI_MCA_btl=self,tcp # above, and not in this list, which commas split
            a.sh   | export OMPI_MCA_btl_tcp_lnks=$N; mpirun a   | rename it to OMPI_MCA_btl_tcp_links
            a.conf | btl_tcp_lnks = {{ n }}                      | rename it to btl_tcp_links
            mca-params.conf | UCX_TLS = rc                       | in the job's script or module: export UCX_TLS=rc
            """)
    void aFixShowsNothingThatItsFileCouldNotHold(String name, String text, String fix) {
        assertThat(faults("4.1", List.of(TextFile.of(name, text + "\n"))).get(0).fix())
                .contains(fix);
    }

    @Test
    void aRailsFixIsInTheFaultyFilesSyntax() {
        List<TextFile> files = List.of(
                TextFile.of("a.lua", "setenv(\"OMPI_MCA_btl_tcp_bandwidth_eth1\", \"3125\")\n"),
                TextFile.of("rails.yaml", RAILS));
        String inMegabits = "setenv(\"OMPI_MCA_btl_tcp_bandwidth_eth1\", \"25000\")";

        assertThat(faults("4.1", files).get(0).fix()).contains(inMegabits);
        assertThat(fixed("4.1", files).get(0).raw()).isEqualTo(inMegabits + "\n");
    }

    @Test
    void moreFaultsThanTrialsAreAllMended() {
        String script = IntStream.range(0, 100)
                .mapToObj(n -> "mpirun --mca btl %1$s ./a" + n + "\n")
                .collect(Collectors.joining());

        assertThat(fixed("4.1", List.of(TextFile.of("a.sh", script.formatted("tcp"))))
                        .get(0)
                        .raw())
                .isEqualTo(script.formatted("self,tcp"));
    }

    @Test
    void fixingNeverAddsAFaultAndSettlesAtOnce() {
        Random random = new Random(14);
        int changed = 0;
        for (int trial = 0; trial < 100; trial++) {
            String release = random.nextBoolean() ? "4.1" : "5.0";
            List<TextFile> before = RandomSite.files(random);
            List<TextFile> after = fixed(release, before);
            String shown = release + " " + texts(before) + " became " + texts(after);
            List<String> old = kinds(faults(release, before));

            List<String> added = kinds(faults(release, after));
            old.forEach(added::remove);
            assertThat(added).as(shown).isEmpty();
            assertThat(texts(fixed(release, after))).as(shown).isEqualTo(texts(after));
            if (!texts(after).equals(texts(before))) {
                assertThat(faults(release, after)).as(shown).hasSizeLessThan(old.size());
                changed++;
            }
        }
        assertThat(changed).isGreaterThan(50);
    }

    private static List<String> kinds(List<Finding> faults) {
        return faults.stream()
                .map(fault -> fault.severity() + " " + fault.rule() + " " + fault.place())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    private static List<String> texts(List<TextFile> files) {
        return files.stream().map(TextFile::raw).toList();
    }

    /** A site file, a modulefile and a job, with settings that are often wrong and often at odds. */
    private static final class RandomSite {
        private static final List<String> SETTINGS = Stream.of(
                        "btl tcp;btl tcp,^openib;btl self,sm,tcp;btl ^self,tcp;BTL vader,tcp;btl self,tpc;btl self",
                        "pml ob1;pml ucx;pml obl;PML ucx;btl_tcp_links 0;btl_tcp_lnks 0;btl_tcp_eager_limit 040",
                        "btl_tcp_if_exclude docker0;btl_tcp_if_exlude docker0;btl_tcp_if_exlude lo",
                        "btl_tcp_if_include eth0;btl_tcp_if_inlcude eth0;btl_tcp_if_include ^eth0",
                        "btl_tcp_bandwidth_eth0 25G;btl_tcp_bandwith_eth1 3125;btl_tcp_latncy_eth1 200",
                        "pml_ob1_use_all_rdma on;OMPI_MCA_btl tcp")
                .flatMap(line -> Stream.of(line.split(";", 0)))
                .toList();

        static List<TextFile> files(Random random) {
            List<TextFile> files = new ArrayList<>(List.of(
                    TextFile.of(
                            "mca-params.conf", "#\n" + some(random, "%s = %s\n", "%s = \"%s\"\n", "export %s=%s\n")),
                    TextFile.of("a.lua", "--\n" + some(random, "setenv(\"OMPI_MCA_%s\", \"%s\")\n")),
                    TextFile.of(
                            "a.sh",
                            some(
                                            random,
                                            "export OMPI_MCA_%s=%s\n",
                                            "OMPI_MCA_%s='%s'\n",
                                            "V=%2$s\nexport OMPI_MCA_%1$s=$V\n")
                                    + "mpirun " + some(random, "--mca %s %s ", "-x OMPI_MCA_%s=%s ") + "a\n")));
            if (random.nextInt(10) == 0) {
                files.add(TextFile.of("rails.yaml", RAILS));
            }
            return files;
        }

        private static String some(Random random, String... forms) {
            return IntStream.range(0, random.nextInt(3))
                    .mapToObj(n -> forms[random.nextInt(forms.length)].formatted((Object[])
                            SETTINGS.get(random.nextInt(SETTINGS.size())).split(" ", 2)))
                    .collect(Collectors.joining());
        }
    }
}
