package org.btlsim.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.btlsim.cli.shell.Terminal;

/** Run by the launcher: goes through the usual commands in a scratch folder, so that Java can note their classes. */
public final class Rehearsal {
    private static final Map<String, String> FILES = Map.of(
            "pair.yaml",
            """
            openmpi: 4.1.4
            rails:
              - {name: eth0, btl: tcp, link: 25 Gb/s, address: 10.0.0.1/24}
              - {name: eth1, btl: tcp, link: 10 Gb/s}
            """,
            "fabric.json",
            """
            {"switches": ["leaf[1-2]", "spine"], "links": [{"from": "leaf[1-2]", "to": "spine", "link": "100 Gb/s"}],
             "hosts": [{"name": "a[1-2]", "rails": [{"name": "e", "btl": "tcp", "link": "EDR", "switch": "leaf1"}]},
                       {"name": "b[1-2]", "rails": [{"name": "e", "btl": "tcp", "link": "EDR", "switch": "leaf2"}]}]}
            """,
            "flows.csv",
            "from,to,bytes\na1,b1,1048576\na2,b1,65536\n",
            "job.sh",
            "export OMPI_MCA_pml=ob1\nmpirun --mca btl_tcp_bandwidth 10G ./a.out\n",
            "site/etc/openmpi-mca-params.conf",
            "btl_tcp_links = 2\n",
            "site/modules/openmpi/4.1.6.lua",
            "setenv(\"OMPI_MCA_mpi_warn_on_fork\", \"0\")\n",
            "site/jobs/job.sh",
            """
            #!/bin/bash
            #SBATCH --nodes=2
            set -eu
            module load openmpi/4.1.6
            work="/scratch/$USER"
            mkdir -p "$work"
            srun --ntasks=1 cp "$HOME/input" "$work/"
            export OMPI_MCA_pml=ob1 OMPI_MCA_btl_tcp_eager_limit=70000
            if [ -n "${DEBUG:-}" ]; then export OMPI_MCA_btl_base_verbose=30; fi
            for step in 1 2; do mpirun --mca btl tcp --mca btl_tcp_if_exclude docker0 ./a.out > "$step.log"; done
            """);

    private static final List<String> COMMANDS = List.of(
            "simulate pair.yaml",
            "simulate pair.yaml --sizes 1,1MiB --settings job.sh --format json",
            "simulate mx-unit-mismatch",
            "simulate ucx-far-socket",
            "simulate --rail tcp:1GbE --mca btl tcp,self --format csv",
            "tune mx-unit-mismatch",
            "fabric fabric.json --fail leaf1 --format json -o flows.json",
            "fabric fabric.json --flows flows.csv --ideal -o flows.json",
            "audit job.sh",
            "audit site --format json",
            "explain btls",
            "--help");

    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Main.setUpProcess();
        WarmUp.startFor("simulate").await();
        run(Path.of(args[0]));
    }

    /** Each command's exit status. */
    static Map<String, Integer> run(Path folder) throws IOException {
        for (Map.Entry<String, String> file : FILES.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.writeString(path, file.getValue());
        }
        Map<String, Integer> statuses = new HashMap<>();
        for (String command : COMMANDS) {
            statuses.put(command, Main.run(Terminal.silent(folder), command.split(" ", 0)));
        }
        return statuses;
    }
}
