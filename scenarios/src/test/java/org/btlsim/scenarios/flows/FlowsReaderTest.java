package org.btlsim.scenarios.flows;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.btlsim.scenarios.Scenarios;
import org.btlsim.scenarios.text.TextFile;
import org.btlsim.simulator.fabric.traffic.Flows;
import org.btlsim.simulator.input.BadInputException;
import org.btlsim.simulator.scenario.Scenario;
import org.junit.jupiter.api.Test;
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
                "# from,to,size (KiB)\nnode1,node2,1.5",
                "# Columns: to, from, bytes\nnode2,node1,1536",
                "# to,from,size (MiB)\nfrom;to;bytes\nnode1;node2;1536",
                "# node2,node1,7\n# 64 MiB each, at 25 GB/s\nnode1,node2,1536",
                "from,to,size,unit\nnode1,node2,1.5,KiB",
                "Unit,from,to,bytes\nKiB,node1,node2,1.5 KiB",
                "from,to,bytes\nto,from,size (KiB)\nnode2,node1,1.5",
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

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "Sizes in MiB/node1,node2,64 | 2: the size \"64\" has no unit, but a title or comment speaks of MiB",
                "from,to,size/#,,kB/node1,node2,64 | 3: the size \"64\" has no unit, but a title or comment speaks of kB",
                "from,to,size,Einheit/node1,node2,64,MiB | 2: the size \"64\" stands beside \"MiB\"",
                "from,to,size,unit/node1,node2,64, | 2: the size \"64\" has nothing in the column of units",
                "from,to,size,unit/node1,node2,64 KiB,MiB | 2: the size \"64 KiB\" has one unit",
                "from,to,size (KiB),unit/node1,node2,64,MiB | 2: the size \"64\" is in \"KiB\" by the header",
                "from,to,bytes/# to,from,bytes/node1,node2,1 | 2: this comment names other columns",
                "`# dst src bytes/node1,node2,1` | 1: \"# dst src bytes\" is neither",
                "`# Ziel,Quelle,Bytes/node1,node2,1` | 1: \"# Ziel,Quelle,Bytes\" is neither",
                "node1,node2/node1,node2,1 | 1: \"node1,node2\" is neither",
                "node1,node2,1,2/from,to,bytes,count/node1,node2,1,2 | 1: \"node1,node2,1,2\" is neither",
                "step,from,to,bytes/#1,node1,node2,x | 2: \"x\" is not a size",
                "from,to,bytes,note/node1,node2,1,\"open/node1,node2,1, | 2: the quotes of this row do not pair up",
                "from,to,bytes,count/node1,node2,1,0 | 2: the count \"0\" is not a whole number",
                "from,to,bytes,count/node1,node2,1,2.5 | 2: the count \"2.5\" is not a whole number",
                "from,to,bytes,count/node1,node2,1,4k | 2: the count \"4k\" is not a whole number"
            })
    void losesNoUnitOrderOrRow(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace('/', '\n'))).hasMessageStartingWith("f.csv:" + message);
    }

    @Test
    void aBlankCountIsOneMessage() {
        Flows flows = read("Message count,from,to,bytes\n1 000,node1,node2,8\n,node2,node1,8");

        assertThat(List.of(flows.count(0), flows.count(1))).containsExactly(1000L, 1L);
    }

    private static Flows read(String table) {
        return FlowsReader.read(TextFile.of("f.csv", table), HOSTS);
    }
}
