package org.btlsim.scenarios.settings;

import java.util.ArrayList;
import java.util.List;
import org.btlsim.scenarios.script.FileReading;
import org.btlsim.scenarios.script.LocatedText;
import org.btlsim.scenarios.script.Script;
import org.btlsim.simulator.mca.Layer;
import org.btlsim.simulator.mca.Namespace;
import org.btlsim.simulator.mca.setup.Fact;
import org.btlsim.simulator.mca.setup.Launch;
import org.btlsim.simulator.mca.setup.Syntax;

/** Reads just the names of settings, from a file of another kind such as EasyBuild's, Spack's or Ansible's. */
final class NamesReader {
    private NamesReader() {}

    /** Nothing tells which of them hold together, so each has a launch to itself. */
    static Script read(FileReading reading) {
        List<Launch> launches = new ArrayList<>();
        boolean writesParameters = reading.file().raw().contains("mca-params");
        for (SettingMentions.Mention mention : SettingMentions.in(reading.file(), false)) {
            LocatedText name = mention.written();
            LocatedText value = LocatedText.unknown("VALUE", name.line());
            reading.notice(new Fact.Unread(reading.place(name.line()), mention.name()));
            // A bare name before = may be the program's own variable, unless it writes a parameter file.
            if (mention.isWhole()
                    && mention.form() != SettingMentions.Form.RUNTIME_OPTION
                    && (mention.form() != SettingMentions.Form.FILE_LINE || writesParameters)) {
                launches.add(Launch.NONE.withEntries(List.of(
                        mention.form() == SettingMentions.Form.VARIABLE
                                ? reading.variable(name, value, Layer.ENVIRONMENT, Syntax.VARIABLE_ONLY)
                                : reading.parameter(Namespace.MCA, name, value, Layer.ENVIRONMENT, Syntax.NAME_ONLY))));
            }
        }
        return new Script(List.of(), launches);
    }
}
