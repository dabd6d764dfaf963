package org.btlsim.cli.shell;

import org.btlsim.simulator.units.Link;
import picocli.CommandLine.ITypeConverter;

/** Lets picocli read a rate or a link's name, so that a refusal names its flag. */
public final class LinkConverter implements ITypeConverter<Link> {
    @Override
    public Link convert(String text) {
        return Link.parse(text);
    }
}
