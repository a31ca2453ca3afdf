import { useWording } from '../../i18n';
import { useCapabilities } from '../../state/queries';
import { Chip } from '../../ui/controls';
import { Popover } from '../../ui/Popover';
import { CapabilityDetails } from './CapabilityDetails';
import { lookOf, summaryOf } from './look';

export function CapabilityChips() {
  const { t } = useWording();
  return useCapabilities()
    ?.filter(({ featured }) => featured)
    .map((capability) => (
      <Popover
        key={capability.id}
        label={t(capability.title)}
        trigger={(props) => (
          <Chip {...lookOf(capability)} {...props}>
            {t(summaryOf(capability))}
          </Chip>
        )}
      >
        <CapabilityDetails capability={capability} titled />
      </Popover>
    ));
}
