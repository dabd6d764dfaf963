package org.btlsim.scenarios.flows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.btlsim.scenarios.Scenarios;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.fabric.traffic.Flows;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Scenario;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FlowsReaderTest {
    private static final Scenario HOSTS = Scenarios.parse("s.yaml", "rails: [{name: e, btl: tcp, link: 1 Gb/s}]");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "from,to,bytes\nnode1,node2,1536\n",
                "node1,node2,1536",
                "From;TO;Bytes\r\n\"node1\";\"node2\";\"1536\"\r\n;;\r\n",
                "sep=;\nfrom;to;bytes\nnode1;node2;1,5 KiB",
                "\"Halo exchange, step 1\n\nfrom\tto\tbytes\n\n node1 \tnode2\u00a0\t1 536",
                "note,size,destination,source\n\"two\nlines\",\"1,536\",node2,node1",
                "from,to,Size (KiB)\nnode1,node2,1.5",
                "from,to,bytes,\n# a comment\nfrom,to,bytes\nnode1,node2,1.536E+03,",
                "step,from,to,bytes\n#1,node1,node2,1536",
                "To host,from_node,Message size\nnode2,node1,1536",
                "Halo exchange,,\nnode1,node2,1536",
                "from|to|bytes\nnode1|node2|1.536"
            })
    void readsATableHoweverItWasSaved(String table) {
        Flows flows = read(table);
        assertThat(flows.size()).isEqualTo(1);
        assertThat(List.of(flows.from(0), flows.to(0), flows.bytes(0))).isEqualTo(List.of(0, 1, 1536L));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "node1,nod2,1 | s.yaml has no host \"nod2\"; did you mean node2?",
                "node1,node2,1 Mb | \"1 Mb\" could be bits or bytes",
                "node1,node2,-1 | the size \"-1\" is negative",
                "`#REF!,node2,1` | s.yaml has no host \"#REF!\"",
                "node1,node2 | the row has no size",
                "node1,node2,1,048,576 | the row has 5 cells and the header 3",
                "node1,node2,1.000 | the point in \"1.000\" could mark decimals or thousands",
                "node1,node2,\"1,024 KiB\" | the comma in \"1,024 KiB\" could mark decimals or thousands",
                "node1,\"node2,1 | the quotes of this row do not pair up"
            })
    void refusesABadRowAtItsLine(String row, String message) {
        assertThatThrownBy(() -> read("Title\nfrom,to,bytes\nnode1,node2,1\n\n" + row + "\nnode1,node2,1"))
                .hasMessageStartingWith("f.csv:5: " + message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a,b,c | no header names the columns",
                "from,to,bytes | the table has no flows",
                "from,to,bytes,size | the columns \"bytes\" and \"size\" mean the same"
            })
    void refusesABadTable(String table, String message) {
        assertThatThrownBy(() -> read(table))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ziel,Quelle,MiB", "nod1,nod2,5"})
    void takesNoRowForATitle(String first) {
        assertThatThrownBy(() -> read(first + "\nnode1,node2,4"))
                .hasMessageStartingWith("f.csv:1: \"" + first + "\" is neither a header nor a flow");
    }

    private static Flows read(String table) {
        return FlowsReader.read(TextFile.of("f.csv", table), HOSTS);
    }
}
