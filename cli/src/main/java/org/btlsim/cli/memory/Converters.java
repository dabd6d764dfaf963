package org.btlsim.cli.memory;

import org.btlsim.simulator.scenario.Driver;
import org.btlsim.simulator.units.Size;
import picocli.CommandLine.ITypeConverter;

/** Lets picocli read the model's types, so that a refusal names its flag. */
final class Converters {
    private Converters() {}

    static final class ToSize implements ITypeConverter<Size> {
        @Override
        public Size convert(String text) {
            return Size.parse(text);
        }
    }

    static final class ToDriver implements ITypeConverter<Driver> {
        @Override
        public Driver convert(String text) {
            return Driver.parse(text);
        }
    }
}
