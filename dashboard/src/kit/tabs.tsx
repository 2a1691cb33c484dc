import { type ReactNode, useEffect, useRef } from 'react';
import { useAddress } from './address.ts';
import { Link } from './link.tsx';
import styles from './tabs.module.css';

export interface Tab<Id extends string = string> {
  readonly id: Id;
  readonly label: string;
  readonly icon?: ReactNode;
  /** For a tab that is a page of its own. Otherwise the tab is `?tab=ID` on this page. */
  readonly href?: string;
}

/** The tab that the address names, or else the first. */
export function useTab<Id extends string>(tabs: readonly Tab<Id>[]): Id | undefined {
  const wanted = useAddress().get('tab');
  return (tabs.find((tab) => tab.id === wanted) ?? tabs[0])?.id;
}

interface TabsProps {
  readonly label: string;
  readonly tabs: readonly Tab[];
  readonly current: string | undefined;
}

/** Links, so that each tab has an address. */
export function Tabs({ label, tabs, current }: TabsProps): ReactNode {
  const address = useAddress();
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    const link = strip.current?.querySelector<HTMLElement>('[aria-current]');
    if (link) strip.current?.scrollTo({ left: link.offsetLeft - link.offsetWidth });
  }, [current]);
  return (
    <nav ref={strip} className={styles.tabs} aria-label={label}>
      {tabs.map((tab) => (
        <Link
          key={tab.id}
          href={tab.href ?? address.hrefWith({ tab: tab.id })}
          scroll={false}
          aria-current={tab.id === current ? 'page' : undefined}
        >
          {tab.icon}
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
