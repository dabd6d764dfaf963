package org.btlsim.scenarios.settings;

import static org.assertj.core.api.Assertions.assertThat;

import org.btlsim.scenarios.audit.Audits;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.audit.AuditOptions;
import org.btlsim.simulator.finding.Finding;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No fault is passed in silence, and no sound file fails. Each sample is a file's name, a blank, and its text. */
class TrustTest {
    private static Audit audit(String sample) {
        String[] file = sample.split(" ", 2);
        return Audits.of(
                "5.0",
                file[0],
                file[1].replace("VAR", "OMPI_MCA_btl_tcp_if_exclude=docker0")
                        .replace("OPTION", "--mca btl_tcp_if_exclude docker0")
                        .replace("INCLUDE", "OMPI_MCA_btl_tcp_if_include")
                        .replace("EXCLUDE", "OMPI_MCA_btl_tcp_if_exclude"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.sh #\nssh n1 \"mpirun OPTION a\"",
                "a.sh ssh -i key n1 bash -s <<'E'\nexport VAR\nmpirun a\nE",
                "a.sh docker run -i image <<E\nmpirun OPTION a\nE",
                "a.sh cat <<E | sbatch\nmpirun OPTION a\nE",
                "a.sh #\necho 'mpirun OPTION a' | qsub",
                "a.sh #\nsbatch --wrap 'VAR srun a'",
                "a.sh #\ndocker run -e VAR image mpirun a",
                "a.sh #\nsrun apptainer exec --env VAR a.sif a",
                "a.sh #\nSINGULARITYENV_VAR srun singularity exec a.sif a",
                "a.sh {\necho btl_tcp_if_exclude=docker0\necho pml=ob1\n} > mca-params.conf",
                "a.sh f() { shift\nmpirun \"$@\"; }; f 4 OPTION a",
                "a.sh #\nset -- OPTION\nmpirun \"$@\" a",
                "a.sh NET=${1:-ib}\nif [ $NET = eth ]; then mpirun OPTION a; fi",
                "a.csh #\nset o = ( OPTION )\nmpirun $o a",
                "a.csh if ($a) then\nsetenv EXCLUDE docker0\nelse if ($b) then\nendif\nmpirun a",
                "a.txt n1:~ # date\nn1:~ # export VAR\nn1:~ # mpirun a",
                "a.txt + date\n+ export VAR\n+ mpirun a",
                "a.txt ❯ date\n❯ export VAR\n❯ mpirun a",
                "a.yaml kind: Pod\ninitContainers: [{command: [sh, -c, mpirun OPTION a]}]",
                "Dockerfile RUN cat >mca-params.conf <<-E\n\tbtl_tcp_if_exclude = docker0\n\tE",
                "Dockerfile FROM a\nRUN echo 'pml = ob1\\nbtl_tcp_if_exclude = docker0' >mca-params.conf",
                "a.j2 {% if a %}\nexport VAR\n{% endif %}\nmpirun a"
            })
    void findsTheFaultOnTheSecondLine(String sample) {
        assertThat(Audits.faults(audit(sample))).singleElement().asString().matches("loopback-not-excluded \\S+:2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.sh #\nalias mpirun='mpirun OPTION'",
                "a.sh #\nmpirun --mca btl_tcp_if_include eth0 a; solver '--mca btl tcp'",
                "a.sh #\nsolver -flags \"--mca $NAME 1\"",
                "a.sh mpirun -np 2 a\n  --mca pml ob1",
                "a.sh #\nmpirun -am site.conf a",
                "a.sh NET=ib\nif [ $NET = eth ]; then export VAR; fi\nmpirun a",
                "a.sh #\necho rmaps_base_oversubscribe = 1 >>$FILE",
                "a.sh #\napptainer exec --env-file mpi.env a.sif mpirun a",
                "a.sh #\nmpirun --mca mca_base_param_files site.conf a",
                "a.sh #\njsrun -EVAR a",
                "a.sh #\nexport OMP_MCA_btl=self,tcp\nmpirun a",
                "a.sh #\nexport OMPI_btl_tcp_if_include=eth0\nmpirun a",
                "a.sh #\nmpirun --mca btl BTLS --mca btl_tcp_links N_LINKS a",
                "a.sh #!/bin/bash\nsetenv OMPI_MCA_btl self,tcp\nmpirun a",
                "a.sh #!/bin/sh\nset OMPI_MCA_btl=self,tcp\nmpirun a",
                "a.fish #\nset -gx UCX_TLS rc\nmpirun a",
                "a.tcl #%Module\nappend-path -d , UCX_TLS rc",
                "Dockerfile FROM a\nENV VAR\nFROM b"
            })
    void notesWhatItDidNotFollow(String sample) {
        assertThat(audit(sample).findings())
                .isNotEmpty()
                .allMatch(note -> Audit.marksUnreadText(note)
                        && note.place().orElseThrow().line() == 2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.sh b=(x); b[0]=self,tcp; mpirun --mca btl ${b[0]} a",
                "a.sh b=(self tcp); IFS=,; mpirun --mca btl \"${b[*]}\" a",
                "a.sh b=x; printf -v b %s self,tcp; mpirun --mca btl $b a",
                "a.sh b=(); mapfile -t b <f; mpirun --mca btl ${b[0]} -np 2 a",
                "a.sh n=1; ((n <<= 16)); mpirun --mca btl_tcp_eager_limit $n a",
                "a.sh n=1; let n*=65536; mpirun --mca btl_tcp_eager_limit $n a",
                "a.sh f() { local b=x; }; b=self,tcp; f; mpirun --mca btl $b a",
                "a.sh b=\n. site.sh\nmpirun --mca btl $b -np 2 a",
                "a.sh A=1; B=0; [ $A = 1 ] && export INCLUDE=ib0; [ $B = 1 ] && export EXCLUDE=lo; mpirun a",
                "a.sh OMPI_MCA_pml=ob1; export ${!OMPI_@}; mpirun a",
                "a.sh #!/bin/bash -a\nOMPI_MCA_pml=ob1\nmpirun a",
                "a.sh echo $[1<<2] \"${x//\\\"/}\" $(case $a in a) echo \"it's\";; esac)\nmpirun a",
                "a.csh if ($a) setenv INCLUDE ib0\nif (! $a) echo\nmpirun a",
                "a.csh switch ($a)\ncase b:\nsetenv INCLUDE ib0\nbreaksw\ndefault:\nsetenv EXCLUDE lo\nendsw\nmpirun a",
                "a.sh mpirun [options] --mca pml ob1 a\nmpirun ... --mca pml ob1 a\nmpirun %s --mca pml ob1 a",
                "a.sh mpirun {} %{more} %%MORE%% $${MORE} --mca btl {0} --mca pml {} a",
                "a.tftpl #!/bin/sh\n%{ if a ~}\nexport INCLUDE=ib0\n%{ else ~}\nexport EXCLUDE=lo\n%{ endif ~}\nmpirun a",
                "mca-params.conf.in btl_tcp_eager_limit = ${LIMIT}\n",
                "mca-params.conf.j2 btl_tcp_if_include = {{ a }}\n{% if b %}\npml = ucx\n{% else %}\npml = ob1\n{% endif %}\n",
                "a.sh f() { if [ $1 = --quiet-run ]; then shift; fi; mpirun \"$@\"; }; f --quiet-run a",
                "a.sh srun --export=ALL,OMPI_MCA_btl=^uct,input,INCLUDE=eth0,step2 a",
                "a.sh mpirun --mca btl_tcp_if_include eth0, cp2k",
                "a.sh #!/bin/zsh\no=(--mca btl self,tcp); b=(ob1 x); mpirun $o --mca pml ${b[1]} ./a 1",
                "a.sh #!/bin/zsh\nb=(ob1 x); mpirun --mca pml ${b[00]}${b[01]}${b[3]} ./a",
                "a.sh mpirun a -- --mca device_cuda_enabled 1",
                "a.sh b=\nif [ -f c ]; then b=self,tcp; fi\nmpirun --mca btl $b -np 2 a",
                "a.sh [[ $(hostname) == a* ]] && export INCLUDE=ib0\n[[ $(hostname) == b* ]] && export EXCLUDE=lo\nmpirun a",
                "a.lua if h == 'a' then setenv('INCLUDE', 'ib0') end\nif (h == 'b') then setenv('EXCLUDE', 'lo') end",
                "a.tcl if {$h eq \"a\"} {setenv INCLUDE ib0}\nif { $h == \"b\" } {setenv EXCLUDE lo}",
                "a.tmpl #!/bin/sh\n#if $a\nexport INCLUDE=ib0\n#else\nexport EXCLUDE=lo\n#end if\nmpirun a",
                "a.mako #!/bin/sh\n% if a:\nexport INCLUDE=ib0\n% else:\nexport EXCLUDE=lo\n% endif\nmpirun a",
                "a.hbs #!/bin/sh\n{{#a}}\nexport INCLUDE=ib0\n{{/a}}\n{{^a}}\nexport EXCLUDE=lo\n{{/a}}\nmpirun a",
                "a.j2 #!/bin/sh\n{% if new %}\nmpirun --mca pml ucx a\n{% else %}\nmpirun --mca btl self,openib a\n{% endif %}",
                "mca-params.conf.j2 {% if new %}\npml = ucx\n{% else %}\nbtl_openib_allow_ib = 1\n{% endif %}\n",
                "mpi.env OMPI_MCA_btl=\"self,tcp\" \nOMPI_MCA_pml=ob1 # no UCX here\n"
            })
    void raisesNoFalseAlarm(String sample) {
        assertThat(Audits.faults(audit(sample))).isEmpty();
    }

    /** No release would take the first, and the second arm has no alternative that a release could choose. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "mca-params.conf.j2 {% if new %}\nbtl = self,tpc\n{% else %}\npml = ob1\n{% endif %}\n",
                "mca-params.conf.j2 {% if ib %}\nbtl = self,openib\n{% endif %}\n"
            })
    void stillFindsAFaultInAnArm(String sample) {
        assertThat(Audits.faults(audit(sample))).containsExactly("unknown-component mca-params.conf.j2:2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.sh #\nmpirun -np 8 \\ # ranks\n  a",
                "a.sh #\nmpirun $MORE \\ \n  -np 8 a",
                "a.sh find . -exec grep -E '[0-9]{3}' {} +\necho \"done\nmpirun a",
                "a.sh mpirun -np 8 \\\n# -x A \\\n  a",
                "a.sh #\na=\"$(echo b\"\nc=\"$(echo d\"\nmpirun a"
            })
    void findsWhereTheShellStumbles(String sample) {
        assertThat(Audits.faults(audit(sample))).containsExactly("syntax-error a.sh:2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a.sh #\n#SBATCH --export=ALL,OMPI_MCA_btl=self,tcp\nsrun a",
                "a.sh #\n#PBS -v INCLUDE=eth0,eth1,A=1\nmpirun a",
                "a.sh #\nsrun --export=ALL,UCX_NET_DEVICES=mlx5_0:1,mlx5_1:1 a",
                "a.sh #\nexport OMPI_MCA_btl= tcp,self\nmpirun a",
                "a.sh #\nexport INCLUDE=eth0, eth1\nmpirun a",
                "a.sh #\nmpirun --mca btl self tcp a",
                "a.sh #\nmpirun --mca btl self, tcp a"
            })
    void findsAListThatIsCutShort(String sample) {
        assertThat(Audits.faults(audit(sample))).containsExactly("value-misparsed a.sh:2");
    }

    @Test
    void aComponentInCapitalsIsNoPlaceholder() {
        assertThat(Audits.faults(audit("a.sh mpirun --mca pml UCX a"))).containsExactly("unknown-component a.sh:1");
    }

    @Test
    void lsfTellsThatAJobSpansHosts() {
        String job = "a.sh #BSUB -n 8\n#BSUB -R \"span[ptile=%d]\"\nmpirun --mca pml ob1 --mca btl self,sm a";
        assertThat(Audits.faults(audit(job.formatted(4)))).containsExactly("no-path a.sh:3");
        assertThat(Audits.faults(audit(job.formatted(8)))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"module load ompi/4.1.6; mpirun a", "/opt/ompi-4.1.6/bin/mpirun a"})
    void theShortNameTellsTheReleaseToo(String job) {
        assertThat(Audits.of(AuditOptions.DEFAULT, "a.sh", job).release().name())
                .isEqualTo("4.1.6");
    }

    @Test
    void aUcxWithoutTablesIsNoted() {
        assertThat(audit("a.sh module load UCX/1.12.1-GCCcore-11.3.0\nUCX_TLS=rc,sm mpirun a")
                        .findings())
                .map(Finding::rule)
                .containsExactly("release-approximated");
    }

    @Test
    void aVeryLongLineIsQuotedAroundItsFault() {
        String padding = " -x A=" + "a".repeat(500);
        assertThat(audit("a.sh mpirun" + padding + " OPTION" + padding + " a")
                        .findings()
                        .get(0)
                        .excerpt()
                        .orElseThrow())
                .matches("[.]{3}a+ --mca btl_tcp_if_exclude docker0 -x A=a+[.]{3}")
                .hasSizeLessThan(200);
    }

    @Test
    void aNameOfTheNewestReleaseIsNoFaultUnderAnOlderGuess() {
        Audit guessed =
                Audits.of(AuditOptions.DEFAULT, "a.sh", "mpirun --mca btl_openib_allow_ib 1 --prtemca plm ssh a");
        assertThat(guessed.release().series()).isEqualTo("4.1");
        assertThat(Audits.faults(guessed)).isEmpty();
    }

    @Test
    void aFixKeepsTheContainersPrefix() {
        assertThat(audit("a.sh export APPTAINERENV_VAR\nsrun apptainer exec a.sif a")
                        .findings())
                .map(finding -> finding.fix().orElse(""))
                .containsExactly("export APPTAINERENV_OMPI_MCA_btl_tcp_if_exclude=lo,docker0");
    }

    @Test
    void aComponentOfAnOldReleaseIsNoFaultUnderAGuessButAMisspeltOneIs() {
        String job = "mpirun --mca mtl mxm a\nmpirun --mca mtl psmm a\nmpirun --mca osc uxc a\n";
        assertThat(Audits.faults(Audits.of(AuditOptions.DEFAULT, "a.sh", job)))
                .containsExactly("unknown-component a.sh:2", "unknown-component a.sh:3");
    }

    @Test
    void aFaultOfTheGuessedReleaseAloneIsANote() {
        String job = "export OMPI_MCA_btl_vader_single_copy_mechanism=none\nmpirun --mca btl tcp a\n";
        Audit guessed = Audits.of(AuditOptions.DEFAULT, "a.sh", job);
        assertThat(Audits.faults(guessed)).containsExactly("missing-self a.sh:2");
        assertThat(guessed.findings()).map(Finding::rule).contains("unknown-parameter");
        assertThat(Audits.faults(Audits.of(AuditOptions.DEFAULT, "a.sh", "conda install openmpi=5.0.3\n" + job)))
                .containsExactlyInAnyOrder("unknown-parameter a.sh:2", "missing-self a.sh:3");
    }
}
