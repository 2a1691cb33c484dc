import * as Radix from '@radix-ui/react-dropdown-menu';
import { Ellipsis } from 'lucide-react';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { IconButton } from './button.tsx';
import styles from './overlay.module.css';
import { toastFailure } from './toast.tsx';

export interface MenuItem {
  readonly label: string;
  readonly icon?: ReactNode;
  /** May be async. A failure becomes a toast. */
  readonly onSelect: () => unknown;
  readonly isDangerous?: boolean;
  readonly disabled?: boolean;
}

interface MenuProps {
  readonly label: string;
  /** A `Button` to use in place of the three dots. */
  readonly trigger?: ReactElement;
  /** False leaves an item out, for `isOwner && { ... }`. */
  readonly items: readonly (MenuItem | false)[];
}

export function Menu({ label, trigger, items }: MenuProps): ReactNode {
  const chosen = useRef<MenuItem | null>(null);

  // An item runs once the focus is back on the trigger, so that a dialog can return it there.
  function runChosen(): void {
    const item = chosen.current;
    chosen.current = null;
    if (item) Promise.resolve().then(item.onSelect).catch(toastFailure);
  }

  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>
        {trigger ?? (
          <IconButton label={label}>
            <Ellipsis />
          </IconButton>
        )}
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className={styles.menu}
          align="end"
          sideOffset={6}
          collisionPadding={8}
          onCloseAutoFocus={runChosen}
        >
          {items
            .filter((item) => item !== false)
            .map((item) => (
              <Radix.Item
                key={item.label}
                className={styles.item}
                data-dangerous={item.isDangerous || undefined}
                disabled={item.disabled}
                onSelect={() => {
                  chosen.current = item;
                }}
              >
                {item.icon}
                {item.label}
              </Radix.Item>
            ))}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
