package org.btlsim.scenarios.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.btlsim.scenarios.audit.Audits;
import org.btlsim.simulator.audit.Audit;
import org.btlsim.simulator.input.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shell scripts, and the files that are followed as scripts. */
class ScriptReadersTest {
    private static List<String> values(String file, String text) {
        Audit audit = Audits.of("4.1", file, text);
        assertThat(Audits.faults(audit)).isEmpty();
        return Audits.values(audit);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A=(--mca\n  'pml' ob1 # comment\n)\nmpirun \"${A[@]}\" a",
                "A=(-n 2)\nA+=(--mca pml ob1)\nmpirun ${A[*]} a",
                "A='--mca\npml'\nA+=\" ob1\"\n$HOME/bin/mpiexec.openmpi $A a >log 2>&1",
                "P=ob1\ntime -p timeout 9 mpirun --mca pml \"${P}\" a | tee log",
                "#\nmpirun --mca pml ${PML:-ob1} a",
                "#\nout=$(mpirun --mca pml ob1 a)",
                "#\nsingularity exec a.sif bash -c 'mpirun --mca pml ob1 a'",
                "#\n$MPIRUN -np 2 --mca pml ob1 a",
                "#\nenv OMPI_MCA_pml=ob1 ./a",
                "#\nsrun --export=ALL,OMPI_MCA_pml=ob1 a",
                "#!/bin/sh\n#SBATCH --export=ALL,OMPI_MCA_pml=ob1\nsrun a",
                "#!/bin/csh\nsetenv OMPI_MCA_pml ob1\nmpirun a",
                "run() {\n  mpirun --mca pml $1 a\n}\nrun ob1",
                "function run { mpirun \"$@\" a; }\nrun --mca pml ob1",
                "C='mpirun\\\n --mca pml ob1 a'; C=\"mpirun --mca pml ob1 a\"\neval $C",
                "export OMPI_MCA_btl=x\nexport OMPI_MCA_pml=ob1\nunset OMPI_MCA_btl\nmpirun a",
                "(export OMPI_MCA_btl=x)\nmpirun --mca pml ob1 a\ncat <<'E'\nit's mpirun --mca btl x a\nE\n",
                "echo mpirun --mca btl x a; N=$((1 << 2)); M=$(cut -d'(' f)\nmpirun --mca pml ob1 a\nmpirun --version",
                "declare -x A=\"it's\"\ndeclare -x OMPI_MCA_pml=\"ob1\"\ndeclare -x B=\"\nOMPI_MCA_btl=x\""
            })
    void findsPmlOnTheSecondLine(String script) {
        assertThat(values("job.sh", script)).containsExactly("pml=ob1@2");
    }

    @Test
    void judgesEachBranchOnItsOwn() {
        Audit audit = Audits.of("4.1", "job.sh", """
                if [ "$1" = a ]; then
                  export OMPI_MCA_btl_tcp_if_include=eth0
                elif true; then
                  export OMPI_MCA_btl_tcp_if_exclude=docker0
                else
                  export OMPI_MCA_btl=nonsense; exit 1
                fi
                case $2 in
                  a|b) B=self,tcp ;;
                  *) B=self,vader,tcp ;;
                esac
                mpirun --mca btl $B a
                """);
        assertThat(Audits.faults(audit)).containsExactly("loopback-not-excluded job.sh:4");
    }

    @Test
    void anUnclosedQuoteIsAFindingAndTheRestIsJudged() {
        assertThat(Audits.faults(Audits.of("4.1", "job.sh", "echo \"start\nmpirun --mca btl tcp a\n")))
                .containsExactly("syntax-error job.sh:1", "missing-self job.sh:2");
    }

    @Test
    void readsBothFormsOfEnvInTheLastStage() {
        assertThat(values("Dockerfile", """
                ARG NIC=eth0
                FROM debian AS other
                ENV OMPI_MCA_btl=nonsense
                FROM debian AS base
                ENV OMPI_MCA_pml ob1
                FROM base
                RUN mpirun --version && export OMPI_MCA_bml=x
                ENV A="a b" \\
                    # a comment
                    OMPI_MCA_btl_tcp_if_include="${NIC}"
                CMD ["mpirun", "--mca", "btl", "self,tcp", "a"]
                """))
                .containsExactly("btl=self,tcp@11", "btl_tcp_if_include=eth0@10", "pml=ob1@5");
    }

    @Test
    void aLineEchoedIntoAParameterFileIsASetting() {
        Audit audit = Audits.of("4.1", "Dockerfile", """
                FROM debian
                ENV OMPI_MCA_btl_tcp_if_include=eth1
                RUN make && \\
                    echo "btl_tcp_if_exclude = lo" >> /etc/openmpi/openmpi-mca-params.conf
                ENV OMPI_MCA_btl_tcp_if_include=eth0
                """);
        assertThat(Audits.faults(audit))
                .containsExactly("shadowed-setting Dockerfile:2", "include-exclude-conflict Dockerfile:5");
    }

    @Test
    void aContainerMayGiveOnlyTheOptionsOfItsEntryPoint() {
        assertThat(values("job.yaml", "containers:\n- args: [--mca, pml, ob1, a]"))
                .containsExactly("pml=ob1@2");
    }

    @Test
    void readsLmod() {
        assertThat(values("openmpi.lua", """
                help([[ setenv("OMPI_MCA_btl", "x") ]])
                --[[
                setenv("OMPI_MCA_btl", "x") ]]
                local nic = 'eth' .. 0
                if os.getenv("FAST") then
                  setenv("OMPI_MCA_btl_tcp_if_include", nic .. ",ib0")
                else
                  pushenv("OMPI_MCA_btl_tcp_if_exclude", "lo")
                end
                setenv("OMPI_MCA_pml", os.getenv("PML") or "ob1")
                """)).containsExactly("btl_tcp_if_include=eth0,ib0@6", "pml=null@10");
    }

    @Test
    void readsTcl() {
        assertThat(values("4.1.4", """
                #%Module1.0
                proc ModulesHelp { } { puts stderr "setenv OMPI_MCA_btl x" }
                set nic eth0
                if { [info exists env(FAST)] } {
                    setenv OMPI_MCA_btl_tcp_if_include "${nic},ib0" ;# both
                } else {
                    setenv OMPI_MCA_btl_tcp_if_exclude lo
                }
                setenv OMPI_MCA_btl {^openib}
                setenv OMPI_MCA_pml [exec cat /etc/pml]
                """))
                .containsExactly("btl=^openib@9", "btl_tcp_if_include=eth0,ib0@5", "pml=null@10");
    }

    @Test
    void readsAShellCommandInAnMpiJob() {
        assertThat(values("job.yaml", """
                kind: MPIJob
                spec:
                  mpiReplicaSpecs:
                    Launcher:
                      containers:
                      - env: [{name: NIC, value: eth0}]
                        command: [bash, -c]
                        args:
                        - >-
                          mpirun -np 2
                          --mca pml ob1
                          --mca btl_tcp_if_include $(NIC) a
                    Worker:
                      containers:
                      - env: [{name: OMPI_MCA_btl, value: self}]
                """)).containsExactly("btl_tcp_if_include=eth0@12", "pml=ob1@11");
    }

    @Test
    void anExportedFunctionInADumpSetsNothing() {
        assertThat(values("dump", """
                BASH_FUNC_module%%=() {  local a;
                OMPI_MCA_btl=x
                 mpirun --mca btl x a
                }
                OMPI_MCA_pml=ob1
                """)).containsExactly("pml=ob1@5");
    }

    @Test
    void aSortedDumpKeepsTheVariablesBetweenThePiecesOfItsFunctions() {
        assertThat(values("dump", " eval x\nBASH_FUNC_ml%%=() {  local a;\nOMPI_MCA_pml=ob1\n_=/usr/bin/env\n}\n}\n"))
                .containsExactly("pml=ob1@3");
        assertThat(values("dump", "BASH_FUNC_mpi%%=() {  local a;\nOMPI_MCA_pml=ob1\n"))
                .containsExactly("pml=ob1@2");
    }

    @Test
    void aDockerfileRunsAHereDocumentButNotOneThatItWritesAsText() {
        String rest = "<<EOT\nset -e\nmpirun --mca pml ob1 a\nEOT\n";
        assertThat(values("Dockerfile", "FROM x\nRUN " + rest)).containsExactly("pml=ob1@4");
        assertThat(values("Dockerfile", "FROM x\nRUN cat >notes.txt " + rest)).isEmpty();
    }

    @Test
    void aValueMayStartWithDashes() {
        assertThat(values("job.sh", "mpirun --mca plm_rsh_args --login a\n")).containsExactly("plm_rsh_args=--login@1");
    }

    @Test
    void aDumpIsKnownByItsNameWhateverItsValuesHold() {
        assertThat(values("env.txt", "UCX_TLS=rc\n")).containsExactly("UCX_TLS=rc@1");
        assertThat(values("env.txt", "PROLOG=date\nmpirun hostname\nOMPI_MCA_pml=ob1\n"))
                .containsExactly("pml=ob1@3");
    }

    @Test
    void refusesWhatWouldFillTheMemoryOrTheStack() {
        for (String script : List.of(
                "A=--mca\n" + "A=$A$A\n".repeat(60), "( ".repeat(5000), "A=" + "${A:-".repeat(999) + "}".repeat(999))) {
            assertThatThrownBy(() -> Audits.of("4.1", "job.sh", script))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("limit");
        }
    }
}
